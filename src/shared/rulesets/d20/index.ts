import type { SharedRuleset } from '../ruleset'
import { d20Horrors } from './horrors'

export const d20 = {
  id: 'd20',
  name: 'd20 Sanity',
  about: 'Sanity points from Wisdom, percentile checks, insanities, therapy and spells.',
  horrors: d20Horrors,
  keepsSanity: true,
} as const satisfies SharedRuleset
