import type { WebSocket } from 'ws'
import { phoneMessage, type PhoneMessage } from '../../shared/api/phones'
import { Refused } from '../../shared/result'
import { picturesOf, type PhoneView, type ToPhone } from '../../shared/seats'
import { keepBeating } from '../service/sockets'
import { parseJson } from '../storage/format'
import { Allowance, PHONE_LIMITS } from './limits'

/** A locked phone goes silent, and the GM should soon see that. */
const MOST_UNANSWERED = 10

/** One phone's socket. Whatever the phone's own page would never send ends it. */
export class Line {
  /** The hash of the token that it presented, or was given. */
  phone: string | null = null
  /** It is shown nothing until it has said hello. */
  greeted = false
  private shown = ''
  private pictures = new Set<string>()

  constructor(
    private readonly socket: WebSocket,
    receive: (message: PhoneMessage) => void,
  ) {
    const allowance = new Allowance(PHONE_LIMITS.messages)
    const allowed = (): boolean => {
      if (!allowance.spend()) socket.terminate()
      return socket.readyState === socket.OPEN
    }
    socket.on('ping', allowed).on('pong', allowed)
    socket.on('error', () => socket.terminate())
    socket.on('message', (data) => {
      if (!allowed()) return
      const message = parseJson(phoneMessage, data.toString())
      if (!message || this.greeted === (message.type === 'hello')) return socket.terminate()
      try {
        receive(message)
      } catch (error) {
        this.refuse(error)
      }
    })
    keepBeating(socket, () => this.send({ topic: 'beat' }), MOST_UNANSWERED)
  }

  send(message: ToPhone): void {
    this.socket.send(JSON.stringify(message))
  }

  /** That a push came at all is news, so one is sent only when it differs. */
  show(view: PhoneView, picture: (hash: string) => string | null): void {
    const text = JSON.stringify({ topic: 'view', view } satisfies ToPhone)
    if (text === this.shown) return
    this.shown = text
    this.socket.send(text)
    const needed = new Set(picturesOf(view))
    for (const hash of needed) {
      const url = this.pictures.has(hash) ? null : picture(hash)
      if (url !== null) this.send({ topic: 'picture', hash, url })
    }
    // The page forgets a picture that has left its view.
    this.pictures = needed
  }

  /** Any other refusal is worded for the GM, and could name a secret. */
  private refuse(error: unknown): void {
    if (error instanceof Refused && FOR_PLAYERS.includes(error.refusal.code))
      return this.send({ topic: 'refused', code: error.refusal.code, message: error.message })
    console.error(error)
    this.send({ topic: 'refused', code: 'fault', message: 'That could not be done. Tell the GM.' })
  }
}

const FOR_PLAYERS = ['stale', 'too-many', 'impossible-answer']
