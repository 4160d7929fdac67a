import type { RulesetUi } from '../ruleset'

export const gauges: RulesetUi = {
  id: 'gauges',
}
