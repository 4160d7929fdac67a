import ReconnectingWebSocket from 'partysocket/ws'
import { BEAT_MS, SILENCE_MS } from '../shared/wire'

export interface SocketListener {
  receive(text: string): void
  /** The line has come up or gone down. It may be told the same thing twice. */
  changed(connected: boolean): void
}

/** False if the line is down. Nothing is kept to be sent later. */
export type Send = (text: string) => boolean

/** A socket that comes back by itself. Its server must send heartbeats, since silence is taken for a dead line. */
export function keepSocket(url: string, { receive, changed }: SocketListener): Send {
  const socket = new ReconnectingWebSocket(url, [], {
    maxEnqueuedMessages: 0,
    minReconnectionDelay: 500,
    maxReconnectionDelay: 2000,
  })
  let watchdog: number | undefined
  let heardAt = Date.now()

  function heard(): void {
    heardAt = Date.now()
    clearTimeout(watchdog)
    watchdog = window.setTimeout(() => socket.reconnect(), SILENCE_MS)
  }

  socket.onopen = () => {
    heard()
    changed(true)
  }
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    heard()
    receive(data)
  }
  socket.onclose = () => {
    clearTimeout(watchdog)
    changed(false)
  }
  // A sleeping phone's timers stand still, and its socket can die unseen.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() - heardAt > 3 * BEAT_MS) socket.reconnect()
  })

  return (text) => socket.send(text)
}
