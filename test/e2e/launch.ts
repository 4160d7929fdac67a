import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import WebSocket from 'ws'
import type { Answer, Input, RequestName } from '../../src/shared/api'
import { Refused } from '../../src/shared/result'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const BIN = join(ROOT, 'bin', 'wits-end.js')

interface Launch {
  dataDir: string
  demo?: boolean
  /** Turns phones on, on loopback. */
  phones?: boolean
  node?: string
}

export type Running = Awaited<ReturnType<typeof launch>>

/** Starts the built browser host on a free port. Rejects with what it printed if it does not start. */
export async function launch({ dataDir, demo = false, phones = false, node = process.execPath }: Launch) {
  const flags = ['--browser', '--no-open', '--data-dir', dataDir, ...(demo ? ['--demo'] : [])]
  if (phones) flags.push('--phones', '127.0.0.1')
  return watch(spawn(node, [BIN, ...flags]))
}

/** Takes charge of any process that serves the app. */
export async function watch(child: ReturnType<typeof spawn>) {
  const closed = once(child, 'close')
  let stderr = ''
  child.stderr!.on('data', (chunk) => (stderr += chunk))

  const addresses: string[] = []
  for await (const line of createInterface(child.stdout!)) {
    addresses.push(...(line.match(/http:\S+/) ?? []))
    if (line.startsWith('Press Ctrl+C')) break
  }
  child.stdout!.resume()
  const [url, playersUrl, phonesUrl] = addresses
  if (!url || !playersUrl) throw new Error(await closed.then(([code]) => `Exit ${code}: ${stderr}`))

  const end = async (signal: NodeJS.Signals) => void (child.kill(signal), await closed)
  return {
    url,
    playersUrl,
    phonesUrl,
    pid: child.pid!,
    stderr: () => stderr,
    call: caller(url),
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  }
}

/** Asks as the GM's window does, but gives the bare answer and throws a refusal. */
function caller(url: string) {
  const waiting = new Map<number, (result: any) => void>()
  let lastId = 0
  let opened: Promise<WebSocket> | undefined

  async function open() {
    const socket = new WebSocket(url, { maxPayload: 0 })
    socket.on('message', (data) => {
      const { id, result } = JSON.parse(String(data))
      waiting.get(id)?.(result)
      waiting.delete(id)
    })
    socket.on('error', () => socket.terminate())
    socket.on('close', () => waiting.forEach((answer) => answer(undefined)))
    await once(socket, 'open')
    return socket
  }

  return async <Name extends RequestName>(name: Name, input: Input<Name>): Promise<Answer<Name>> => {
    const socket = await (opened ??= open())
    const id = ++lastId
    const result = await new Promise<any>((resolve) => {
      waiting.set(id, resolve)
      socket.send(JSON.stringify({ id, name, input }), (error) => error && resolve(undefined))
    })
    if (!result) throw new Error(`The app stopped before it answered ${name}.`)
    if (!result.ok) throw new Refused(result.refusal)
    return result.value
  }
}
