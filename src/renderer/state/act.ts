import type { Component } from 'svelte'
import type { Amendment } from '../../shared/amendments'
import type { Annotation } from '../../shared/annotations'
import type { CommandInput } from '../../shared/commands'
import type { Result } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import type { EntryView, Outcome } from '../../shared/views'
import { ask, reported, askOrComplain } from './ask.svelte'
import { openDialog } from './dialogs.svelte'
import { announce, toast } from './notices.svelte'
import { route } from './route.svelte'

/** The entry that was made, or null if the GM thought better of it. */
export type Acted = Result<EntryView | null>

interface Answers {
  rolls: KnownRoll[]
  confirmed: boolean
}

type Send = (answers: Answers) => Promise<Result<Outcome>>

export interface DiceQuestion {
  outcome: Extract<Outcome, { status: 'asks' }>
  send: (rolls: KnownRoll[]) => Promise<Result<Outcome>>
  close: (result: Result<Outcome>) => void
}

/** The dialogs that ask the table for what a request lacks. */
interface Questions {
  DiceDialog: Component<DiceQuestion>
  WarningDialog: Component<{ text: string; close: (goOn: boolean) => void }>
}

let questions: Questions

export function provideQuestions(dialogs: Questions): void {
  questions = dialogs
}

/** Requests that wait on the table. One that is made twice before its question appears is asked once. */
const waiting = new Set<string>()

/** Sends a request until it is done, asking the table for whatever it lacks. */
async function settle(request: object, send: Send, confirmed = false): Promise<Acted> {
  const answers: Answers = { rolls: [], confirmed }
  const sendWith = (more: Partial<Answers>): Promise<Result<Outcome>> => send(Object.assign(answers, more))
  const key = JSON.stringify(request)

  let result: Result<Outcome> | undefined = await sendWith({})
  while (result?.ok) {
    const outcome: Outcome = result.value
    if (outcome.status === 'done') return { ok: true, value: announced(outcome.entry) }
    if (waiting.has(key)) return { ok: true, value: null }
    waiting.add(key)
    if (outcome.status === 'asks') {
      result = await openDialog(questions.DiceDialog, { outcome, send: (rolls) => sendWith({ rolls }) })
    } else {
      const goOn = await openDialog(questions.WarningDialog, { text: outcome.text })
      result = goOn ? await sendWith({ confirmed: true }) : undefined
    }
    waiting.delete(key)
  }
  return result ?? { ok: true, value: null }
}

function announced(entry: EntryView): EntryView {
  const words = [`${entry.title}.`, ...entry.lines.map((line) => line.text)].join(' ')
  if (route().screen === 'play') announce(words)
  else toast(words)
  return entry
}

/** Plays a command, and leaves a refusal to the caller. */
export function tryAct(command: CommandInput, { confirmed = false } = {}): Promise<Acted> {
  return settle(command, (answers) => ask('play.act', { command, ...answers }), confirmed)
}

export async function act(command: CommandInput): Promise<Acted> {
  return reported(await tryAct(command))
}

/** Changes the latest result, and leaves a refusal to the caller. */
export function amend(entry: number, amendment: Amendment): Promise<Acted> {
  return settle(amendment, (answers) => ask('play.amend', { entry, amendment, ...answers }))
}

/** Plays the results before a correction again. */
export async function replay(entry: number): Promise<Acted> {
  return reported(await settle({ entry }, (answers) => ask('play.replay', { entry, ...answers })))
}

export function annotate(annotation: Annotation): Promise<Result<void>> {
  return askOrComplain('play.annotate', annotation)
}
