import type { Card } from '../../shared/views'
import { rulesets } from '../state/rulesets'

/** "benched", "Sanity 41 of 70", "Soul: Chilled" */
export function standing(card: Card): string[] {
  const absence = card.presence === 'present' ? [] : [card.presence]
  return [...absence, ...rulesets().flatMap((ruleset) => ruleset.standing(card))]
}
