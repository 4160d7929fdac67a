import type { DisplayView, News } from '../../shared/players'
import { portraitType } from '../../shared/portrait'
import { attempt, refuse } from '../../shared/result'
import type { DraftMessage, Message } from '../../shared/whispers'
import { Curtain } from '../campaign/players/curtain'
import { displayView } from '../campaign/players/display'
import { LatestNews } from '../campaign/players/latest'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Settings } from '../storage/settings'

/** What the players' windows show of the open campaign. */
export class PlayersDisplay {
  /** When the curtain rises or falls. */
  onCurtain = (): void => {}
  readonly curtain: Curtain
  private readonly latest = new LatestNews()

  constructor(
    private readonly current: CurrentCampaign,
    settings: Settings,
  ) {
    this.curtain = new Curtain(settings, () => this.onCurtain())
  }

  /** As it is behind the curtain. */
  preview(): DisplayView {
    return displayView(this.current.campaign, this.latest)
  }

  view(): DisplayView | null {
    return this.current.ifOpen && !this.curtain.down ? this.preview() : null
  }

  /** Stores a picture's file, given in base64, and gives its hash. */
  keepPicture(data: string): string {
    const bytes = Buffer.from(data, 'base64')
    portraitType(bytes)
    return this.current.portraits.put(bytes)
  }

  keep({ text, picture }: DraftMessage): Message {
    if (!text && !picture) refuse('empty', 'Write a line, or add a picture.', 'text')
    return { text, picture: picture ? this.keepPicture(picture) : null }
  }

  news(): News | null {
    return this.curtain.down ? null : this.latest.of(this.current.campaign)
  }

  /** Checked on the way out too, since an imported campaign brings its own. A bad one must not stop play. */
  picture(hash: string): string | null {
    const url = attempt(() => {
      const bytes = this.current.portraits.get(hash)
      return bytes && `data:${portraitType(bytes)};base64,${Buffer.from(bytes).toString('base64')}`
    })
    return url.ok ? url.value : null
  }
}
