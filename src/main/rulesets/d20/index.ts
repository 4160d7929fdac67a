import { views } from './views/card'
import { corrections } from './corrections'
import type { Ruleset } from '../ruleset'
import { SANITY } from './measures'
import { hasMind, type D20World } from './state'

export const d20: Ruleset<D20World> = {
  id: 'd20',
  covers: hasMind,
  measures: ({ mind }) => (mind ? [SANITY] : []),
  views,
  corrections,
}
