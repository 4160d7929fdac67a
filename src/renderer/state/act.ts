import type { Component } from 'svelte'
import type { Amendment } from '../../shared/amendments'
import type { Annotation } from '../../shared/annotations'
import type { CommandInput } from '../../shared/commands'
import type { Result } from '../../shared/result'
import type { EntryView, Outcome } from '../../shared/views'
import { listen } from '../bridge'
import { ask, reported, askOrComplain } from './ask.svelte'
import { openDialog } from './dialogs.svelte'
import { announce, toast } from './notices.svelte'
import { pushed } from './pushes.svelte'
import { route } from './route.svelte'

/** The entry that was made, or null if the GM thought better of it. */
export type Acted = Result<EntryView | null>

type Send = (confirmed: boolean) => Promise<Result<Outcome>>

/** The dialogs that ask the table for what a request lacks. */
interface Questions {
  DiceDialog: Component<{ close: (entry: EntryView | null) => void }>
  WarningDialog: Component<{ text: string; close: (goOn: boolean) => void }>
}

let questions: Questions
/** What comes of the action under way. */
let rolling: Promise<EntryView | null> | undefined

export function provideQuestions(dialogs: Questions): void {
  questions = dialogs
  listen<'gm'>((push) => {
    if (push.topic === 'pending' && push.pending) rolling ??= askForRolls()
  })
}

/** Main holds the action under way, so its dialog outlives a reload. To dismiss the dialog is to cancel it. */
async function askForRolls(): Promise<EntryView | null> {
  const entry = await openDialog(questions.DiceDialog, {})
  const id = pushed('pending')?.pending?.id
  rolling = undefined
  if (entry === undefined && id) void ask('pending.cancel', { id })
  return entry ? announced(entry) : null
}

/** Requests that wait on the table. One that is made twice before its question appears is asked once. */
const waiting = new Set<string>()

/** Sends a request, and waits until the table has given whatever it lacks. */
async function settle(request: object, send: Send, confirmed = false): Promise<Acted> {
  const result = await send(confirmed)
  if (!result.ok) return result
  const outcome = result.value
  if (outcome.status === 'done') return { ok: true, value: announced(outcome.entry) }

  const key = JSON.stringify(request)
  if (waiting.has(key)) return { ok: true, value: null }
  waiting.add(key)
  const answer = await (outcome.status === 'asks'
    ? rolling
    : openDialog(questions.WarningDialog, { text: outcome.text }))
  waiting.delete(key)
  return answer === true ? settle(request, send, true) : { ok: true, value: answer || null }
}

function announced(entry: EntryView): EntryView {
  const words = [`${entry.title}.`, ...entry.lines.map((line) => line.text)].join(' ')
  if (route().screen === 'play') announce(words)
  else toast(words)
  return entry
}

/** Plays a command, and leaves a refusal to the caller. */
export function tryAct(command: CommandInput, { confirmed = false } = {}): Promise<Acted> {
  return settle(command, (confirmed) => ask('play.act', { command, confirmed }), confirmed)
}

export async function act(command: CommandInput): Promise<Acted> {
  return reported(await tryAct(command))
}

/** Changes the latest result, and leaves a refusal to the caller. */
export function amend(entry: number, amendment: Amendment): Promise<Acted> {
  return settle(amendment, (confirmed) => ask('play.amend', { entry, amendment, confirmed }))
}

/** Plays the results before a correction again. */
export async function replay(entry: number): Promise<Acted> {
  return reported(await settle({ entry }, (confirmed) => ask('play.replay', { entry, confirmed })))
}

export function annotate(annotation: Annotation): Promise<Result<void>> {
  return askOrComplain('play.annotate', annotation)
}
