import { tinykeys } from 'tinykeys'
import { chosen, hasDialog, hasTable, openDialog, toast } from '../state'
import { allActions, offered } from '../state/action'
import KeyList from './KeyList.svelte'
import Prompt from './Prompt.svelte'

const TAKES_KEYS = ':read-write, select, [role=menu], [role=menu] *'

export const openBar = (): unknown => openDialog(Prompt, {})
const listKeys = (): unknown => openDialog(KeyList, {})

function runAction(keys: string): void {
  const who = hasTable() ? chosen() : []
  const action = offered(who).find((action) => action.keys === keys)
  if (action) return void action.run(who)
  const single = allActions().find((action) => action.keys === keys && action.scope === 'character')
  if (single && who.length !== 1) toast('Select one character first, with the keys 1 to 9.')
}

/** A key is the app's only while no dialog or menu is open and, but for Ctrl+K, nothing is being typed. */
function binding(run: () => unknown, whileTyping = false): (event: KeyboardEvent) => void {
  return (event) => {
    const typing = event.target instanceof Element && event.target.matches(TAKES_KEYS)
    if (hasDialog() || event.defaultPrevented || event.repeat || (typing && !whileTyping)) return
    event.preventDefault()
    run()
  }
}

export function bindKeys(): () => void {
  const actions = allActions().flatMap(({ keys }) =>
    keys ? [[keys, binding(() => runAction(keys))] as const] : [],
  )
  return tinykeys(window, {
    ...Object.fromEntries(actions),
    // Which of these need Shift depends on the keyboard’s layout.
    '/': binding(openBar),
    'Shift+/': binding(openBar),
    '$mod+k': binding(openBar, true),
    '?': binding(listKeys),
    'Shift+?': binding(listKeys),
  })
}
