import type { PlayersPush } from '../../../shared/api/display'
import type { DisplayView } from '../../../shared/players'
import type { Channel } from '../../service/channel'

export interface Source {
  view(): DisplayView | null
  picture(hash: string): string | null
}

/** Keeps the players' windows in step. That a push came at all is news, so one is sent only when it differs. */
export class Broadcast {
  private shown = ''
  /** The portraits that every window has. */
  private held = new Set<string>()

  constructor(
    private readonly channel: Channel<PlayersPush>,
    private readonly source: Source,
  ) {
    channel.greet(() => {
      this.held = new Set()
      return { topic: 'portraits', portraits: this.newPortraits(source.view()) }
    })
    channel.greet(() => {
      const view = source.view()
      this.shown = JSON.stringify(view)
      return { topic: 'view', view }
    })
  }

  update(): void {
    if (!this.channel.hasListeners) return
    const view = this.source.view()
    const text = JSON.stringify(view)
    if (text === this.shown) return
    this.shown = text
    const portraits = this.newPortraits(view)
    if (Object.keys(portraits).length > 0) this.channel.send({ topic: 'portraits', portraits })
    this.channel.send({ topic: 'view', view })
  }

  private newPortraits(view: DisplayView | null): Record<string, string> {
    const portraits: Record<string, string> = {}
    const hashes = [
      ...(view?.characters ?? []).map(({ portrait }) => portrait),
      view?.notice?.picture ?? null,
    ]
    for (const hash of hashes) {
      const picture = hash === null || this.held.has(hash) ? null : this.source.picture(hash)
      if (hash === null || picture === null) continue
      portraits[hash] = picture
      this.held.add(hash)
    }
    return portraits
  }
}
