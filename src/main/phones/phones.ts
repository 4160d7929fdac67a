import { isIPv4 } from 'node:net'
import type { WebSocket } from 'ws'
import type { Adapter, PhonesPush, PhoneStatus } from '../../shared/api/phones'
import { refuse } from '../../shared/result'
import type { PhoneView } from '../../shared/seats'
import type { PlayersDisplay } from '../service/display'
import type { PendingAction } from '../service/pending'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Settings } from '../storage/settings'
import { adaptersIn, type Interfaces } from './adapters'
import { Line } from './line'
import { listen, type Listener } from './listener'
import { handle } from './requests'
import { Seats, tagOf } from './seats'
import { onDisplay, seatView, type Room } from './views'

interface Needs {
  current: CurrentCampaign
  settings: Settings
  display: PlayersDisplay
  pending: PendingAction
  now: () => number
  /** The built renderer. */
  pages: string
  interfaces: () => Interfaces
}

/** The players' phones: the listener while it is on, and each phone that is connected to it. */
export class Phones {
  /** When `status` may have changed. */
  onChange = (): void => {}
  readonly seats: Seats
  private listener: Listener | null = null
  private switching: Promise<unknown> = Promise.resolve()
  private onDisplay = false
  private readonly lines = new Set<Line>()
  /** Those that have dropped, as a phone does when it is locked. They are still asked for their rolls. */
  private readonly asleep = new Set<string>()
  private due: NodeJS.Immediate | undefined

  constructor(private readonly needs: Needs) {
    this.seats = new Seats(needs.current, needs.settings)
    this.seats.onChange = () => this.changed()
  }

  get status(): PhonesPush {
    const { settings } = this.needs
    const status = (phone: string, who: string[], seated: boolean): PhoneStatus => {
      return { phone, tag: tagOf(phone), connected: this.isConnected(phone), seated, who }
    }
    return {
      topic: 'phones',
      url: this.listener?.url ?? null,
      onDisplay: this.onDisplay,
      asksRolls: settings.phones.asksRolls,
      phones: [
        ...[...this.seats.asking].map(([phone, wish]) => status(phone, wish ? [wish.who] : [], false)),
        ...this.seats.taken.map(({ phone, who }) => status(phone, who, true)),
      ],
    }
  }

  /** The characters whose players are here to roll. */
  get rolling(): Set<string> {
    const seats = this.needs.settings.phones.asksRolls ? this.seats.taken : []
    return new Set(
      seats.flatMap(({ phone, who }) => (this.asleep.has(phone) || this.isConnected(phone) ? who : [])),
    )
  }

  adapters(): Adapter[] {
    return adaptersIn(this.needs.interfaces())
  }

  turnOn(wanted?: string): Promise<string> {
    return this.inTurn(async () => {
      const { settings, pages } = this.needs
      const address = this.addressFor(wanted)
      if (this.listener?.address === address) return this.listener.url
      const listener = await listen({ address, port: settings.phones.port, pages }, (socket) =>
        this.accept(socket),
      )
      this.listener?.close()
      this.listener = listener
      settings.change({ phones: { ...settings.phones, address, port: listener.port } })
      this.changed()
      return listener.url
    })
  }

  turnOff(): Promise<void> {
    return this.inTurn(async () => {
      this.listener?.close()
      this.listener = null
      this.onDisplay = false
      this.lines.clear()
      this.asleep.clear()
      this.seats.asking.clear()
      this.changed()
    })
  }

  change({ onDisplay = this.onDisplay, asksRolls }: { onDisplay?: boolean; asksRolls?: boolean }): void {
    const { settings } = this.needs
    this.onDisplay = onDisplay
    if (asksRolls !== undefined) settings.change({ phones: { ...settings.phones, asksRolls } })
    this.changed()
  }

  /** Once the GM has had to roll for a phone that is gone, no action waits for it until it is back. */
  stopWaitingFor(characters: string[]): void {
    for (const { phone, who } of this.seats.taken)
      if (who.some((id) => characters.includes(id))) this.asleep.delete(phone)
  }

  /** The GM hears at once, and the phones after whatever the GM is waiting for. */
  changed(): void {
    this.onChange()
    if (this.lines.size > 0) this.due ??= setImmediate(() => this.showAll())
  }

  private showAll(): void {
    this.due = undefined
    const room = this.room()
    for (const line of this.lines)
      if (line.greeted) line.show(this.viewFor(line.phone, room), (hash) => this.needs.display.picture(hash))
  }

  private viewFor(phone: string | null, room: Room | null): PhoneView {
    const held = this.seats.heldBy(phone)
    if (room && held.length > 0) return seatView(room, held)
    const wish = phone === null ? undefined : this.seats.asking.get(phone)
    return {
      seated: false,
      names: room ? onDisplay(room).map(({ name }) => name) : [],
      asked: phone === null || wish === undefined ? null : { name: wish?.name ?? null, tag: tagOf(phone) },
    }
  }

  private room(): Room | null {
    const { current, settings, display, pending } = this.needs
    if (!current.ifOpen) return null
    const asks = settings.phones.asksRolls ? (pending.view?.asks ?? []) : []
    return {
      campaign: current.ifOpen,
      curtain: display.curtain.down,
      news: display.news(),
      asks: asks.filter(({ by }) => by === 'player'),
    }
  }

  private accept(socket: WebSocket): void {
    const { pending, now } = this.needs
    const line: Line = new Line(socket, (message) => {
      handle(line, message, { room: this.room(), seats: this.seats, pending, at: now() })
      if (message.type === 'hello' || message.type === 'join') this.changed()
    })
    this.lines.add(line)
    socket.on('close', () => {
      if (!this.lines.delete(line) || line.phone === null || !this.seats.knows(line.phone)) return
      this.asleep.add(line.phone)
      this.onChange()
    })
  }

  private isConnected(phone: string): boolean {
    return [...this.lines].some((line) => line.phone === phone)
  }

  /** Last time's comes first, since a phone keeps its token under the address. */
  private addressFor(wanted: string | undefined): string {
    const own = this.adapters().map(({ address }) => address)
    if (wanted === undefined) {
      const likeliest = own.find((address) => address === this.needs.settings.phones.address) ?? own[0]
      return (
        likeliest ?? refuse('no-network', 'This computer is not on a network. Join the table’s Wi-Fi first.')
      )
    }
    if (own.includes(wanted) || (isIPv4(wanted) && wanted.startsWith('127.'))) return wanted
    const choices = own.length > 0 ? `It has ${own.join(', ')}.` : 'It is not on a network.'
    return refuse('unknown-address', `“${wanted}” is not an address of this computer. ${choices}`, 'address')
  }

  /** Turning on takes a moment, and a double click must not open two listeners. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.switching.then(work)
    this.switching = done.catch(() => {})
    return done
  }
}
