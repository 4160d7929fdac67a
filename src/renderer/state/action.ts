import type { Card, TableView } from '../../shared/views'
import { actions as sanity } from '../rulesets/d20/actions'
import { actions as campaigns } from '../campaigns/actions'
import { actions as display } from '../visibility/actions'
import { actions as exchange } from '../exchange/actions'
import { actions as gauges } from '../rulesets/gauges/actions'
import { actions as library } from '../library/actions'
import { actions as play } from '../play/actions'
import { actions as print } from '../print/actions'
import { actions as shell } from '../shell/actions'
import type { MenuItem } from '../ui/menu'
import { cardOf, hasTable, table } from './table.svelte'

interface Named {
  id: string
  label: string
  group: string
  keywords?: string[]
  /** In tinykeys syntax. */
  keys?: string
  /** A campaign with gauges alone never hears of it. */
  d20?: true
  /** What it would play, where its label cannot say. */
  describe?(): string
  run(who: string[]): unknown
}

/** For exactly one character, or (`party`) for one or more. */
interface CharacterAction extends Named {
  scope: 'character' | 'party'
  /** Though it is for one, `run` takes all who are named in the command bar. */
  several?: true
  applies?(card: Card, table: TableView): boolean
}

interface AppAction extends Named {
  scope: 'app'
  /** It is offered even with no campaign open. */
  always?: boolean
  applies?(table: TableView): boolean
}

/** Something that the GM can do. Menus, keys and the command bar are all drawn from these. */
export type Action = CharacterAction | AppAction

export function allActions(): Action[] {
  return [
    ...play,
    ...sanity,
    ...gauges,
    ...library,
    ...display,
    ...print,
    ...exchange,
    ...campaigns,
    ...shell,
  ]
}

function applies(action: Action, who: string[]): boolean {
  if (!hasTable()) return action.scope === 'app' && !!action.always
  if (action.scope === 'app') return action.applies?.(table()) ?? true
  if (action.scope === 'character' && who.length !== 1) return false
  return who.map(cardOf).some((card) => card && (action.applies?.(card, table()) ?? true))
}

/** What can be done now, with these characters in hand. */
export function offered(who: string[]): Action[] {
  return allActions().filter((action) => applies(action, who))
}

export function asMenu(actions: Action[], who: string[]): MenuItem[] {
  return actions.map((action) => ({
    label: action.label,
    group: action.group,
    keys: action.keys,
    run: () => action.run(who),
  }))
}
