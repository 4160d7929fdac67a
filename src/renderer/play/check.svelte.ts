import { tick } from 'svelte'
import { makeLoss, parseLoss } from '../../shared/loss'
import { attempt, type Result } from '../../shared/result'
import type { PlannedCheck } from '../../shared/rulesets/d20/horrors'
import { act, announce, complain, go, table } from '../state'
import { onLeavingCampaign } from '../state/table.svelte'
import { BLANK, creatureOf, holding, withCause, withText, type CheckForm } from './check-form'

/** The horror in the check bar. The cards' buttons and the keys use it too, and it outlasts a visit to another screen. */
class CheckDraft {
  #held = $state.raw<CheckForm>()
  /** A check was asked for with a loss that cannot be read. */
  refused = $state(false)
  /** In a campaign with both systems, the GM has turned to the opposed action. */
  opposing = $state(false)
  field: HTMLTextAreaElement | undefined
  causeField: HTMLInputElement | undefined

  /** Until the GM types or plays one, the last horror stands ready to be met again. */
  get form(): CheckForm {
    if (this.#held) return this.#held
    const [last] = table().recentChecks
    return last ? holding(last) : BLANK
  }

  set form(form: CheckForm) {
    this.#held = form
    this.refused = false
  }

  get text(): string {
    return this.form.text
  }

  set text(text: string) {
    this.form = withText(this.form, text)
  }

  get cause(): string {
    return this.form.cause
  }

  set cause(cause: string) {
    this.form = withCause(this.form, cause)
  }

  /** The loss in normal form. */
  readonly reading: Result<string> = $derived(attempt(() => makeLoss(parseLoss(this.text))))

  /** Changes the horror without making it another. */
  adjust(changes: Partial<CheckForm>): void {
    this.form = { ...this.form, ...changes, from: 'typing' }
  }

  hold(horror: PlannedCheck): void {
    this.form = holding(horror)
    this.opposing = false
  }
}

export let draft = new CheckDraft()
onLeavingCampaign(() => (draft = new CheckDraft()))

export async function check(who: string[]): Promise<void> {
  const { reading, form } = draft
  if (!reading.ok) {
    draft.refused = true
    announce(reading.refusal.message)
    return typeLoss()
  }
  const [cause, creature] = [form.cause.trim(), creatureOf(form)]
  if (form.isCreature && !creature) {
    complain('Name the creature: habituation tells creatures apart by name.')
    await typeLoss()
    return draft.causeField?.focus()
  }
  draft.form = { ...form, from: 'play' }
  draft.opposing = false
  await act({
    type: 'check',
    who,
    loss: reading.value,
    ...(cause && { cause }),
    ...(creature && { creature }),
    ...(form.lingering && { lingering: true }),
  })
}

export async function typeLoss(): Promise<void> {
  go({ screen: 'play' })
  draft.opposing = false
  await tick()
  draft.field?.focus()
}
