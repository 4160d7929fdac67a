import { once } from 'node:events'
import WebSocket, { type ClientOptions } from 'ws'
import { phoneOf } from '../../src/main/phones/seats'
import type { Answer, Input, RequestName } from '../../src/shared/api'
import type { PhoneMessage } from '../../src/shared/api/phones'
import type { PhoneView, SeatView, ToPhone } from '../../src/shared/seats'

/** Asks as the GM, and throws a refusal: `ask` of `startApp`, or `call` of `launch`. */
export type Gm = <Name extends RequestName>(name: Name, input: Input<Name>) => Promise<Answer<Name>>

/** Turns phones on, on loopback, and gives the address to join at. */
export const turnOnPhones = (gm: Gm, address = '127.0.0.1') => gm('phones.on', { address })

/** A bare socket that speaks as the phone's page does. */
export class BarePhone {
  /** All that it has been sent but heartbeats, as text. */
  readonly bytes: string[] = []
  readonly socket: WebSocket
  readonly closed: Promise<unknown>
  view!: PhoneView

  private constructor(
    url: string,
    public token: string | null,
    options?: ClientOptions,
  ) {
    this.socket = new WebSocket(url, options)
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', () => {}))
    this.socket.on('message', (data) => {
      const message: ToPhone = JSON.parse(String(data))
      if (message.topic !== 'beat') this.bytes.push(String(data))
      if (message.topic === 'view') this.view = message.view
      if (message.topic === 'token') this.token = message.token
    })
  }

  /** Resolves once it has its first view. */
  static async connect(url: string, token: string | null = null, options?: ClientOptions) {
    const phone = new BarePhone(url, token, options)
    await once(phone.socket, 'open')
    phone.send({ type: 'hello', token })
    return phone.until(() => phone.view)
  }

  /** Joins, and has the GM let it in as the characters `who`. */
  static async seat(gm: Gm, url: string, who: string[]) {
    const phone = await BarePhone.connect(url)
    phone.send({ type: 'join', name: null })
    await phone.until(() => phone.token)
    await gm('phones.seat', { phone: phone.id, who })
    return phone.until(() => phone.view.seated)
  }

  get id() {
    return phoneOf(this.token!)
  }

  get seat() {
    return this.view as SeatView
  }

  get asks() {
    return this.view.seated ? this.view.characters.flatMap(({ asks }) => asks) : []
  }

  get messages(): ToPhone[] {
    return this.bytes.map((text) => JSON.parse(text))
  }

  send(message: PhoneMessage) {
    this.socket.send(JSON.stringify(message))
  }

  /** Answers its next ask, once there is one. Null is "roll for me". */
  async answer(value: number | null) {
    const [{ id }] = (await this.until(() => this.asks.length)).asks
    this.send({ type: 'answer', ask: id, value })
    return this.until(() => !this.asks.some((ask) => ask.id === id))
  }

  async until(done: () => unknown) {
    const signal = AbortSignal.timeout(20_000)
    while (!done()) await once(this.socket, 'message', { signal })
    return this
  }

  /** Resolves once all that the app had for it has arrived. The second trip outlasts a push that was put off. */
  async settled() {
    for (let trip = 0; trip < 2; trip++) {
      this.socket.ping()
      await once(this.socket, 'pong')
    }
    return this
  }

  async close() {
    this.socket.close()
    await this.closed
  }
}
