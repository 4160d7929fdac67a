import { tick } from 'svelte'
import { makeLoss, parseLoss } from '../../shared/loss'
import { attempt, type Result } from '../../shared/result'
import { act, announce, go, table } from '../state'

/** What stands in the check bar. The cards' buttons and the keys use it too, and it outlasts a visit to another screen. */
class CheckDraft {
  #typed = $state.raw<{ campaign: string; text: string }>()
  cause = $state('')
  lingering = $state(false)
  /** A check was asked for with a loss that cannot be read. */
  refused = $state(false)
  /** In a campaign with both systems, the GM has turned to the opposed action. */
  opposing = $state(false)
  field: HTMLTextAreaElement | undefined

  /** Until the GM types one, the last loss stands ready to be used again. */
  get text(): string {
    return this.#typed?.campaign === table().id ? this.#typed.text : (table().recentLosses[0] ?? '')
  }

  set text(text: string) {
    this.#typed = { campaign: table().id, text }
    this.refused = false
  }

  /** The loss in normal form. */
  readonly reading: Result<string> = $derived(attempt(() => makeLoss(parseLoss(this.text))))
}

export const draft = new CheckDraft()

export async function check(who: string[]): Promise<void> {
  const { reading, cause, lingering } = draft
  if (!reading.ok) {
    draft.refused = true
    announce(reading.refusal.message)
    return typeLoss()
  }
  const result = await act({
    type: 'check',
    who,
    loss: reading.value,
    ...(cause.trim() && { cause }),
    ...(lingering && { lingering }),
  })
  if (result.ok && result.value) Object.assign(draft, { cause: '', lingering: false })
}

export async function typeLoss(): Promise<void> {
  go({ screen: 'play' })
  draft.opposing = false
  await tick()
  draft.field?.focus()
}
