import type { Answer, Input, Pushes, RequestName, Role } from '../shared/api'
import type { Refusal, Result } from '../shared/result'
import { MESSAGE_BYTES, type Preload, type ToMain, type ToWindow } from '../shared/wire'
import { keepSocket, type Send } from './socket'

const UNSENT: Refusal = { code: 'disconnected', message: 'Wits End is not answering, so that was not done.' }
const UNANSWERED: Refusal = {
  code: 'disconnected',
  message: 'Wits End stopped answering. When it is back, look whether that was done.',
}
const TOO_LARGE: Refusal = { code: 'too-large', message: 'That is too large: the limit is 100 MB.' }

const waiting = new Map<number | null, (result: Result<unknown>) => void>()
const listeners = new Set<(push: Pushes[Role]) => void>()
const watchers = new Set<(connected: boolean) => void>()
let lastId = 0
/** How far main's clock is ahead of this page's, by the heartbeat that came quickest. */
let lead: number | undefined

const { witsEnd: preload } = window as { witsEnd?: Preload }
const send = preload
  ? openPreload(preload)
  : keepSocket(`ws://${location.host}${location.pathname}`, { receive, changed })

/** Never rejects. The input may hold `$state` proxies. Pushes that the call causes arrive first. */
export async function call<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  campaign: string | null,
): Promise<Result<Answer<Name>>> {
  const id = ++lastId
  const sent = lead === undefined ? undefined : performance.now() + lead
  const text = JSON.stringify({ id, name, input, campaign, sent } satisfies ToMain)
  if (text.length > MESSAGE_BYTES) return { ok: false, refusal: TOO_LARGE }
  if (!send(text)) return { ok: false, refusal: UNSENT }
  return new Promise((resolve) => waiting.set(id, resolve as (result: Result<unknown>) => void))
}

/** Main greets the page each time it connects. Listen as a module loads, so as not to miss that. */
export function listen<R extends Role>(listener: (push: Pushes[R]) => void): () => void {
  const heard = listener as (push: Pushes[Role]) => void
  listeners.add(heard)
  return () => listeners.delete(heard)
}

/** Tells when the connection is lost, and when it is back. The bridge keeps trying by itself. */
export function watchConnection(watcher: (connected: boolean) => void): () => void {
  watchers.add(watcher)
  return () => watchers.delete(watcher)
}

function receive(text: string): void {
  const message = JSON.parse(text) as ToWindow
  if ('beat' in message) {
    lead = Math.max(lead ?? -Infinity, message.beat - performance.now())
  } else if ('push' in message) {
    listeners.forEach((listener) => listener(message.push))
  } else {
    waiting.get(message.id)?.(message.result)
    waiting.delete(message.id)
  }
}

function changed(connected: boolean): void {
  lead = undefined
  waiting.forEach((answer) => answer({ ok: false, refusal: UNANSWERED }))
  waiting.clear()
  watchers.forEach((watcher) => watcher(connected))
}

function openPreload({ open, send }: Preload): Send {
  open(receive)
  return (text) => {
    send(text)
    return true
  }
}
