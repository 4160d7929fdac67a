import { rulesetOfThreat, type ThreatInput } from '../../shared/horror'
import { normalLoss } from '../../shared/loss'
import { parse } from '../../shared/parse'
import { attempt, type Result } from '../../shared/result'
import type { RulesetId } from '../../shared/rulesets'
import { checkModifier, describeLoss, type LossThreat } from '../../shared/threat'
import type { Card } from '../../shared/views'
import { announce, complain } from '../state'
import type { Action } from '../state/action'
import { onLeavingCampaign } from '../state/table.svelte'
import { goToBar, playThen, showBar } from './check-bars.svelte'
import {
  BLANK,
  creatureOf,
  holding,
  modifierOf,
  threatIn,
  withCause,
  withText,
  type CheckForm,
} from './check-form'
import type { Played } from './play-ui'

export type LossCheckThreat = ThreatInput & LossThreat

interface LossRules {
  /** Makes the ruleset's command of what is in the bar, its own fields among it. */
  threat(horror: LossThreat): LossCheckThreat
  /** The horrors lately checked against, latest first. */
  recent(): LossCheckThreat[]
  plays(card: Card): boolean
}

/**
 * The horror in the check bar of a ruleset that checks against a loss. The cards' buttons and the keys use it too, and
 * it outlasts a visit to another screen.
 */
export class LossCheck {
  readonly rules: LossRules
  #held = $state.raw<CheckForm>()
  /** A check was asked for with a loss that cannot be read. */
  refused = $state(false)
  field: HTMLTextAreaElement | undefined
  causeField: HTMLInputElement | undefined

  constructor(rules: LossRules) {
    this.rules = rules
    onLeavingCampaign(() => (this.form = undefined))
  }

  /** Until the GM types or plays one, the last horror stands ready to be met again. */
  get form(): CheckForm {
    if (this.#held) return this.#held
    const [last] = this.rules.recent()
    return last ? holding(last) : BLANK
  }

  set form(form: CheckForm | undefined) {
    this.#held = form
    this.refused = false
  }

  typeLoss(text: string): void {
    this.form = withText(this.form, text)
  }

  typeCause(cause: string): void {
    this.form = withCause(this.form, cause)
  }

  /** A modifier for a horror that has been played goes when the horror does. */
  modify(modifier: string): void {
    this.form = { ...this.form, modifier }
  }

  /** The loss in normal form, unless it or the modifier cannot be read. */
  readonly reading: Result<string> = $derived(
    attempt(() => {
      const loss = normalLoss(this.form.text)
      if (loss.includes('/')) parse(checkModifier, modifierOf(this.form))
      return loss
    }),
  )

  get #ruleset(): RulesetId {
    return rulesetOfThreat(this.rules.threat({ loss: '' }))
  }

  /** Changes the horror without making it another. */
  adjust(changes: Partial<CheckForm>): void {
    this.form = { ...this.form, ...changes, from: 'typing' }
  }

  hold(horror: ThreatInput): void {
    if (!('loss' in horror)) return
    this.form = holding(horror)
    showBar(this.#ruleset)
  }

  async check(who: string[], played?: Played): Promise<void> {
    const { reading, form } = this
    if (!reading.ok) {
      this.refused = true
      announce(reading.refusal.message)
      return this.focusLoss()
    }
    if (form.isCreature && !creatureOf(form)) {
      complain('Name the creature: habituation tells creatures apart by name.')
      await goToBar(this.#ruleset)
      return this.causeField?.focus()
    }
    this.form = { ...form, from: 'play' }
    showBar(this.#ruleset)
    await playThen({ ...this.rules.threat(threatIn(form, reading.value)), who }, played)
  }

  async focusLoss(): Promise<void> {
    await goToBar(this.#ruleset)
    this.field?.focus()
  }

  readonly actions: Action[] = [
    {
      id: 'check',
      label: 'Sanity check',
      group: 'Table',
      keys: 'c',
      scope: 'party',
      applies: (card) => this.rules.plays(card),
      describe: () =>
        this.reading.ok ? describeLoss(this.reading.value, modifierOf(this.form)) : 'no loss yet',
      run: (who) => this.check(who),
    },
    {
      id: 'type-loss',
      label: 'Type a loss',
      group: 'Table',
      keys: 'l',
      scope: 'app',
      run: () => this.focusLoss(),
    },
  ]
}
