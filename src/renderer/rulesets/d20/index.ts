import { planner } from './planner'
import { importing } from './import'
import type { D20Card } from '../../../shared/rulesets/d20/views'
import { signed } from '../../../shared/words'
import type { RulesetUi } from '../ruleset'
import { play } from './play'
import { d20HorrorUi } from './horrors'

export const d20: RulesetUi = {
  id: 'd20',
  reference: () => import('./chapters'),
  play,
  standing: ({ mind }: D20Card) => (mind ? [`Sanity ${signed(mind.sanity)} of ${mind.maximum}`] : []),
  horrors: d20HorrorUi,
  importing,
  planner,
}
