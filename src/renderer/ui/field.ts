import { getContext, setContext, untrack } from 'svelte'
import type { Attachment } from 'svelte/attachments'
import type { Refusal, Result } from '../../shared/result'

export interface LabelProps {
  label: string
  hideLabel?: boolean
  hint?: string
  /** The path in the request whose refusals belong beside this field. The empty path takes them all. */
  field?: string
  /** Inside a `Form`, the form's refusal is used. */
  refusal?: Refusal | null
}

export interface FieldProps<Value> extends LabelProps {
  value?: Value
  /** Called when the field is left changed. If it answers with a refusal, that is shown. */
  onsave?: (value: Value) => unknown
}

export interface TextProps extends LabelProps {
  value?: string
  /** Called as the text is typed, with the texts that it may replace. If it answers with a refusal, that is shown. */
  onsave?: (text: string, over: string[]) => unknown
  /** It is saved only when the field is left, because each save is an entry in the log. */
  whole?: boolean
}

/** A way out of a refused save. */
export interface Remedy {
  label: string
  run(): void
}

export interface Option<Value> {
  value: Value
  label: string
  disabled?: boolean | string | null
}

/** What `Field` hands to the control inside it. */
export interface Control {
  id: string
  'aria-invalid': true | undefined
  'aria-describedby': string | undefined
}

export interface FormContext {
  readonly refusal: Refusal | null
  /** Says that a field shows this path's refusals, until the returned function is called. */
  claim(field: string): () => void
}

const FORM = Symbol('form')
export const provideForm = (form: FormContext): FormContext => setContext(FORM, form)
export const enclosingForm = (): FormContext | undefined => getContext(FORM)

/** In whatever an `onsave` answered. */
export function refusalIn(answer: unknown): Refusal | undefined {
  const result = answer as Result<unknown> | undefined
  return result?.ok === false ? result.refusal : undefined
}

export function concerns(refusal: Refusal, field: string): boolean {
  if (field === '') return true
  const inCommand = (path: string): string => `${path.replace(/^command\./, '')}.`
  return refusal.field !== undefined && inCommand(refusal.field).startsWith(inCommand(field))
}

/** Takes the focus from the field that has it, if any, so that it saves and the single keys work again. */
export function leaveField(): void {
  document.querySelector<HTMLElement>('input:focus, textarea:focus, select:focus')?.blur()
}

/** Has the enclosing form take a change made by a button or a drop as typing, which clears its last refusal. */
export function countsAsTyping(value: () => unknown): Attachment {
  return (element) => {
    value()
    untrack(() => element.parentElement?.dispatchEvent(new Event('input', { bubbles: true })))
  }
}

/** A number as people type it. Empty is undefined, and anything else that is no number is NaN. */
export function parseNumber(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').replace(/[−–]/, '-').trim()
  if (digits === '') return undefined
  // "1,000" may be one or a thousand, so a comma is a decimal point only before one or two digits.
  return /^[+-]?(\d+\.?|\d*\.\d+|\d+,\d\d?)$/.test(digits) ? Number(digits.replace(',', '.')) : NaN
}
