import { onDestroy } from 'svelte'
import { connected } from '../state/ask.svelte'
import { complain } from '../state/notices.svelte'
import { refusalIn, type FieldProps, type Remedy } from './field'
import { enrol, type SelfSaving } from './unsaved'

/** The dealings of a choice or a number with its `onsave`. */
export class Saving<Value> implements SelfSaving {
  /** Why the last save was refused. */
  problem = $state<string>()
  /** Shows what main still holds. It is kept from the first change until one is taken. */
  private putBack = $state.raw<() => void>()
  private refused = $state(false)
  private sending: Promise<unknown> | undefined
  private gone = false

  constructor(private readonly onsave: () => FieldProps<Value>['onsave']) {
    enrol(this)
    onDestroy(() => (this.gone = true))
    $effect(() => {
      if (connected()) this.forgetProblem()
    })
  }

  get unsaved(): boolean {
    return this.sending !== undefined || (this.refused && this.putBack !== undefined)
  }

  get remedies(): Remedy[] {
    return this.refused && this.putBack ? [{ label: 'Put it back', run: () => this.discard() }] : []
  }

  /** Shows a change that is yet to be saved. */
  change(from: Value, to: Value, show: (value: Value) => void): void {
    this.putBack ??= () => show(from)
    this.forgetProblem()
    show(to)
  }

  /** A choice shows at once, and goes back if it is refused. */
  async choose(from: Value, to: Value, show: (value: Value) => void): Promise<void> {
    this.change(from, to, show)
    await this.save(to, { tentative: true })
  }

  async save(value: Value, { tentative = false } = {}): Promise<void> {
    const sending = (this.sending = Promise.resolve(this.onsave()?.(value)))
    const refusal = refusalIn(await sending)
    if (sending !== this.sending) return
    this.sending = undefined
    if (!refusal) this.putBack = undefined
    else if (tentative || refusal.code === 'disconnected') this.discard()
    if (refusal && this.gone) complain(refusal.message)
    this.refused = !!refusal
    this.problem = refusal?.message
  }

  async flush(): Promise<void> {
    await this.sending
  }

  private discard(): void {
    this.putBack?.()
    this.putBack = undefined
    this.forgetProblem()
  }

  private forgetProblem(): void {
    this.refused = false
    this.problem = undefined
  }
}
