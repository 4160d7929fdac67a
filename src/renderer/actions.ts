import { actions as campaigns } from './campaigns/actions'
import { actions as exchange } from './exchange/actions'
import { actions as library } from './library/actions'
import { actions as play } from './play/actions'
import { presenceActions } from './play/character-actions'
import { shownBar } from './play/check-bars.svelte'
import { actions as print } from './print/actions'
import type { RulesetUi } from './rulesets/ruleset'
import { actions as shell } from './shell/actions'
import type { Action } from './state/action'
import { allRulesets, rulesets } from './state/rulesets'
import { hasTable } from './state/table.svelte'
import { actions as display } from './visibility/actions'

/** Where two rulesets share a key, it goes to the one whose check bar is showing. */
function rulesetActions(): Action[] {
  const showing = ({ id }: RulesetUi): number => Number(hasTable() && id === shownBar())
  return allRulesets()
    .toSorted((a, b) => showing(b) - showing(a))
    .flatMap((ruleset) => ruleset.play.actions.filter(({ always }) => always || rulesets().includes(ruleset)))
}

/** In the order of the menus and the command bar: the rolls come first. */
export function listActions(): Action[] {
  const own = rulesetActions()
  return [
    ...own.filter(({ group }) => group === 'Table'),
    ...play,
    ...own.filter(({ group }) => group !== 'Table'),
    ...presenceActions,
    ...library,
    ...display,
    ...print,
    ...exchange,
    ...campaigns,
    ...shell,
  ]
}
