import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { keepSocket, type Send } from '../../src/renderer/socket'
import { BEAT_MS, SILENCE_MS } from '../../src/shared/wire'

let made: FakeSocket[]
let states: boolean[]
let send: Send

class FakeSocket extends EventTarget {
  readyState = 0
  sent: string[] = []
  constructor() {
    super()
    made.push(this)
  }
  open() {
    this.readyState = 1
    this.dispatchEvent(new Event('open'))
  }
  send(text: string) {
    this.sent.push(text)
  }
  close() {
    this.readyState = 2
  }
}

beforeEach(async () => {
  made = []
  states = []
  vi.useFakeTimers()
  vi.stubGlobal('window', globalThis)
    .stubGlobal('WebSocket', FakeSocket)
    .stubGlobal('document', new EventTarget())
  send = keepSocket('ws://127.0.0.1', { receive() {}, changed: (connected) => states.push(connected) })
  await vi.advanceTimersByTimeAsync(1)
  made[0].open()
})
afterEach(() => void vi.useRealTimers().unstubAllGlobals())

test('heartbeats keep a line up, silence drops it, and nothing waits for the next', async () => {
  for (let beat = 0; beat < 20; beat++) {
    await vi.advanceTimersByTimeAsync(BEAT_MS)
    made[0].dispatchEvent(new MessageEvent('message', { data: '' }))
  }
  expect(states).toEqual([true])
  await vi.advanceTimersByTimeAsync(SILENCE_MS + 1)
  expect(send('a check')).toBe(false)
  made[1].open()
  expect(states).toEqual([true, false, true])
  expect(made.flatMap(({ sent }) => sent)).toEqual([])
})

test('a page that wakes reconnects at once, unless its line is alive', async () => {
  document.dispatchEvent(new Event('visibilitychange'))
  expect(states).toEqual([true])
  vi.setSystemTime(Date.now() + 60_000)
  document.dispatchEvent(new Event('visibilitychange'))
  await vi.advanceTimersByTimeAsync(1)
  expect(states).toEqual([true, false])
  expect(made).toHaveLength(2)
})
