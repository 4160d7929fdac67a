import type { Answer, Input, Pushes, RequestName, Role } from '../shared/api'
import type { Refusal, Result } from '../shared/result'
import { MESSAGE_BYTES, type Preload, type ToMain, type ToWindow } from '../shared/wire'

const RETRY_MS = 1000

const LOST: Refusal = {
  code: 'disconnected',
  message: 'Wits End is no longer running. Start it again: everything that was shown is saved.',
}
const TOO_LARGE: Refusal = { code: 'too-large', message: 'That is too large: the limit is 100 MB.' }

const waiting = new Map<number | null, (result: Result<unknown>) => void>()
const listeners = new Set<(push: Pushes[Role]) => void>()
const watchers = new Set<(connected: boolean) => void>()
let lastId = 0

type Send = (text: string) => void

const { witsEnd: preload } = window as { witsEnd?: Preload }
/** Resolves to nothing while main cannot be reached. */
let line: Promise<Send | undefined> = preload ? openPreload(preload) : openSocket()

/** Never rejects. The input may hold `$state` proxies. Pushes that the call causes arrive first. */
export async function call<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
): Promise<Result<Answer<Name>>> {
  const id = ++lastId
  const text = JSON.stringify({ id, name, input } satisfies ToMain)
  if (text.length > MESSAGE_BYTES) return { ok: false, refusal: TOO_LARGE }
  const send = await line
  if (!send) return { ok: false, refusal: LOST }
  return new Promise((resolve) => {
    waiting.set(id, resolve as (result: Result<unknown>) => void)
    send(text)
  })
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
  if ('push' in message) return listeners.forEach((listener) => listener(message.push))
  waiting.get(message.id)?.(message.result)
  waiting.delete(message.id)
}

async function openPreload({ open, send }: Preload): Promise<Send> {
  open(receive)
  return send
}

function openSocket(): Promise<Send | undefined> {
  const socket = new WebSocket(`ws://${location.host}${location.pathname}`)
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(data)
  return new Promise((resolve) => {
    socket.onopen = () => {
      resolve((text) => socket.send(text))
      watchers.forEach((watcher) => watcher(true))
    }
    socket.onclose = () => {
      resolve(undefined)
      line = Promise.resolve(undefined)
      waiting.forEach((answer) => answer({ ok: false, refusal: LOST }))
      waiting.clear()
      watchers.forEach((watcher) => watcher(false))
      setTimeout(() => (line = openSocket()), RETRY_MS)
    }
  })
}
