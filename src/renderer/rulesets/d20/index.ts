import type { RulesetUi } from '../ruleset'

export const d20: RulesetUi = {
  id: 'd20',
}
