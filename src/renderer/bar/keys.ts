import { on } from 'svelte/events'
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys'
import { curtainIsDown, toggleCurtain } from '../visibility/controls'
import { chosen, hasDialog, hasTable, openDialog, toast } from '../state'
import { allActions, offered } from '../state/action'
import KeyList from './KeyList.svelte'
import { isComposing, meantKey } from './layouts'
import Prompt from './Prompt.svelte'

const LIST = 'select, [role=menu], [role=menu] *'
const TEXT = ':read-write:not([inputmode=numeric], [data-dice])'
/** Letters this close together are a word, which a list is being searched for. */
const WORD_GAP = 1000

export const openBar = (): unknown => openDialog(Prompt, {})
const listKeys = (): unknown => openDialog(KeyList, {})

function runAction(keys: string): void {
  const who = hasTable() ? chosen() : []
  // Where two rulesets share a key, the one character in hand decides.
  const bound = offered(who).filter((action) => action.keys === keys)
  const action = bound.find(({ scope }) => scope === 'character') ?? bound[0]
  if (action) return void action.run(who)
  const single = allActions().find((action) => action.keys === keys && action.scope === 'character')
  if (single && who.length !== 1) toast('Select one character first, with the keys 1 to 9.')
}

function isPress(event: KeyboardEvent, keys: string): boolean {
  const { ctrlKey, metaKey, altKey } = event
  const meant = new KeyboardEvent('keydown', { ctrlKey, metaKey, altKey, ...meantKey(event) })
  return parseKeybinding(keys).every((press) => matchKeyBindingPress(meant, press))
}

function isIn({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.matches(selector)
}

/** A key is the app's only while no dialog or menu is open and, but for Ctrl+K, nothing is being typed. */
function press(event: KeyboardEvent): void {
  if (hasDialog() || event.defaultPrevented || event.repeat) return
  const bindings = new Map<string, () => unknown>([['$mod+k', openBar]])
  if (!isIn(event, `:read-write, ${LIST}`)) {
    bindings.set('/', openBar).set('?', listKeys)
    for (const { keys } of allActions()) if (keys) bindings.set(keys, () => runAction(keys))
  }
  const [, run] = [...bindings].find(([keys]) => isPress(event, keys)) ?? []
  if (!run) return
  event.preventDefault()
  run()
}

let lastInList = -Infinity

/** The curtain cannot wait for a dialog to close. In a list `B` may be the start of "Bo", so there it only lowers it. */
function pressCurtain(event: KeyboardEvent): void {
  const inList = isIn(event, LIST)
  const inWord = event.timeStamp - lastInList < WORD_GAP
  if (inList && /^\p{L}$/u.test(event.key)) lastInList = event.timeStamp
  if (!hasTable() || event.repeat || !isPress(event, 'b') || isIn(event, TEXT)) return
  if (inList && (inWord || curtainIsDown())) return
  event.preventDefault()
  event.stopPropagation()
  void toggleCurtain()
}

/** An input method's keys are its own: no dialog closes on its Escape, and nothing is played on its Enter. */
function pressFirst(event: KeyboardEvent): void {
  if (isComposing(event)) event.stopImmediatePropagation()
  else pressCurtain(event)
}

export function bindKeys(): () => void {
  const stops = [on(window, 'keydown', pressFirst, { capture: true }), on(window, 'keydown', press)]
  return () => stops.forEach((stop) => stop())
}
