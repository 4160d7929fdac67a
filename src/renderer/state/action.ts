import type { Card, TableView } from '../../shared/views'
import type { MenuItem } from '../ui/menu'
import { openDialog, type Loading } from './dialogs.svelte'
import { cardOf, hasTable, table } from './table.svelte'

interface Named {
  id: string
  label: string
  group: string
  keywords?: string[]
  /** In tinykeys syntax. */
  keys?: string
  /** It is offered even where its ruleset is not in use or, if it is the app's, with no campaign open. */
  always?: boolean
  /** What it would play, where its label cannot say. */
  describe?(): string
  run(who: string[]): unknown
}

/** For exactly one character, or (`party`) for one or more. */
interface CharacterAction<C> extends Named {
  scope: 'character' | 'party'
  /** Though it is for one, `run` takes all who are named in the command bar. */
  several?: true
  applies?(card: C, table: TableView): boolean
}

interface AppAction extends Named {
  scope: 'app'
  applies?(table: TableView): boolean
}

/** Something that the GM can do. Menus, keys and the command bar are all drawn from these. */
export type Action<C extends Card = Card> = CharacterAction<C> | AppAction

type Applies<C> = NonNullable<CharacterAction<C>['applies']>
type Opening<C> = Pick<CharacterAction<C>, 'scope' | 'applies' | 'run'>
type DialogFor<Who> = () => Loading<{ who: Who; close: () => void }>

/** The rest of an action that opens a dialog for one character. */
export function forOne<C = Card>(dialog: DialogFor<string>, applies?: Applies<C>): Opening<C> {
  return { scope: 'character', applies, run: ([who = '']) => openDialog(dialog(), { who }) }
}

export function forSeveral<C = Card>(dialog: DialogFor<string[]>, applies?: Applies<C>): Opening<C> {
  return { scope: 'party', applies, run: (who) => openDialog(dialog(), { who }) }
}

let list = (): Action[] => []

/** The window's entry hands over the list, since the screens that make it up use it too. */
export function provideActions(actions: () => Action[]): void {
  list = actions
}

export const allActions = (): Action[] => list()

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

/** These groups have controls of their own. */
const ELSEWHERE = ['Time', 'Go to', 'Table', 'Select', 'Session', 'Campaigns']

export function menuFor(who: string[], without: 'app' | 'character'): MenuItem[] {
  return offered(who)
    .filter(({ scope, group }) => scope !== without && !ELSEWHERE.includes(group))
    .map(({ label, group, keys, run }) => ({ label, group, keys, run: () => run(who) }))
}
