import { nameBesideMythos } from '../../../shared/rulesets/percentile/mythos'
import type { PercentileCard, PercentileTable } from '../../../shared/rulesets/percentile/views'
import { LossCheck } from '../../play/loss-check.svelte'
import { viewsAs } from '../../state/table.svelte'

export const { table, party, cardOf } = viewsAs<PercentileTable>()

export const hasPsyche = (card: PercentileCard): boolean => card.percentile !== null

/** They have Sanity left. */
export const isReachable = (card?: PercentileCard): boolean => !!card?.percentile?.sanity

export const reachableAmong = (who: string[]): string[] => who.filter((id) => isReachable(cardOf(id)))

export const inBout = ({ percentile }: PercentileCard): boolean =>
  !!percentile?.madnesses.some(({ kind }) => kind === 'bout')

/** The word "mythos" after the loss ticks the box, as it does in the command bar. */
class MythosCheck extends LossCheck {
  override typeLoss(text: string): void {
    const [was, name] = [nameBesideMythos(this.form.text), nameBesideMythos(text)]
    super.typeLoss(text)
    if (name === null && was === null) return
    const { form } = this
    const own = { ...form.own, mythos: name !== null || undefined }
    const named = name !== null && (form.from === 'naming' || !form.cause)
    this.form = { ...form, own, ...(named && { cause: name, from: 'naming' }) }
  }
}

export const lossCheck = new MythosCheck({
  threat: (horror) => ({ ...horror, type: 'percentile/check' }),
  // A book is not met again by a slip of the finger.
  recent: () =>
    table()
      .recentThreats.filter((threat) => threat.type === 'percentile/check')
      .filter(({ tome }) => !tome),
  plays: hasPsyche,
})
