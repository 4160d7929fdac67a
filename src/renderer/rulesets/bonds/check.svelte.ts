import type { HorrorCommand, ThreatInput } from '../../../shared/horror'
import { nameBesideSource, NO_SOURCE, sourceIn, type Source } from '../../../shared/rulesets/bonds/sources'
import { goToBar } from '../../play/check-bars.svelte'
import type { CheckForm } from '../../play/check-form'
import { LossCheck } from '../../play/loss-check.svelte'
import type { Played } from '../../play/play-ui'
import { announce } from '../../state'
import { isAgent, table } from './cards'

/** A check that also needs its source. */
class SourcedCheck extends LossCheck {
  #waiting = $state.raw<{ form: CheckForm; who: string[]; played?: Played }>()

  get source(): Source | undefined {
    return this.form.own.source as Source | undefined
  }

  /** A check was asked for, and lacks only its source. */
  get waiting(): boolean {
    return this.#waiting?.form === this.form
  }

  override typeLoss(text: string): void {
    const [was, source] = [sourceIn(this.form.text), sourceIn(text)]
    super.typeLoss(text)
    const { form } = this
    const cause = form.from === 'naming' ? nameBesideSource(text) : form.cause
    // "0/1d4 u" may be on its way to "0/1d4 under the bed".
    this.form = { ...form, cause, own: (source ?? was) ? { ...form.own, source } : form.own }
  }

  /** Naming a horror does not change where it comes from. */
  override typeCause(cause: string): void {
    const { source } = this
    super.typeCause(cause)
    this.form = { ...this.form, own: { ...this.form.own, source } }
  }

  /** One that is played with no source is refused, and then waits for it here. */
  override hold(horror: ThreatInput | HorrorCommand, played?: Played): void {
    super.hold(horror)
    if (!this.source && 'who' in horror) this.#waiting = { form: this.form, who: horror.who, played }
  }

  /** A check that was waiting for it is then made. */
  async setSource(source: Source): Promise<void> {
    const waiting = this.waiting && this.#waiting
    this.adjust({ own: { ...this.form.own, source } })
    await goToBar('bonds')
    if (waiting) await this.check(waiting.who, waiting.played)
  }

  override async check(who: string[], played?: Played): Promise<void> {
    if (this.source || !this.reading.ok) return super.check(who, played)
    const earlier = this.waiting ? this.#waiting : undefined
    this.form = { ...this.form }
    this.#waiting = { ...earlier, form: this.form, who }
    announce(NO_SOURCE)
    await goToBar('bonds')
  }
}

export const lossCheck = new SourcedCheck({
  threat: ({ creature, ...horror }) => ({ ...horror, type: 'bonds/check' }),
  recent: () => table().recentThreats.filter((threat) => threat.type === 'bonds/check'),
  plays: isAgent,
})
