import { SvelteMap } from 'svelte/reactivity'
import type { PhoneMessage } from '../../shared/api/phones'
import { picturesOf, type PhoneView, type ToPhone } from '../../shared/seats'
import { keepSocket } from '../socket'

const TOKEN = 'wits-end-token'

/** The phone's line to the GM's computer, and all that it has been told. */
class Line {
  view = $state.raw<PhoneView | null>(null)
  connected = $state(false)
  /** This phone's rolls in the latest action that asked it. */
  rolled = $state.raw<{ label: string; value: number }[]>([])
  problem = $state('')
  readonly pictures = new SvelteMap<string, string>()
  /** Answers by ask, until the ask is gone. They are sent again when a dropped line is back. */
  readonly answers = new SvelteMap<string, number | null>()

  private readonly sendText = keepSocket(`ws://${location.host}/`, {
    receive: (text) => this.receive(JSON.parse(text) as ToPhone),
    changed: (connected) => this.changed(connected),
  })

  get asked(): string[] {
    return this.view?.seated ? this.view.characters.flatMap(({ asks }) => asks.map(({ id }) => id)) : []
  }

  send(message: PhoneMessage): void {
    this.problem = ''
    this.sendText(JSON.stringify(message))
  }

  answer(ask: string, value: number | null): void {
    this.answers.set(ask, value)
    this.send({ type: 'answer', ask, value })
  }

  private changed(connected: boolean): void {
    this.connected = connected
    if (!connected) return
    this.send({ type: 'hello', token: localStorage.getItem(TOKEN) })
    for (const [ask, value] of this.answers) this.answer(ask, value)
  }

  private receive(message: ToPhone): void {
    switch (message.topic) {
      case 'view':
        return this.show(message.view)
      case 'picture':
        return void this.pictures.set(message.hash, message.url)
      case 'token':
        return localStorage.setItem(TOKEN, message.token)
      case 'rolled':
        this.rolled = [...this.rolled, message]
        return
      case 'refused':
        this.answers.clear()
        if (message.code !== 'stale') this.problem = message.message
    }
  }

  private show(view: PhoneView): void {
    const idle = this.asked.length === 0
    this.view = view
    if (idle) this.rolled = []
    const pictures = picturesOf(view)
    for (const ask of this.answers.keys()) if (!this.asked.includes(ask)) this.answers.delete(ask)
    for (const hash of this.pictures.keys()) if (!pictures.includes(hash)) this.pictures.delete(hash)
    // Only some phones can, and only once the page has been touched.
    if (idle && this.asked.length > 0 && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80)
  }
}

export const line = new Line()
