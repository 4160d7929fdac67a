import type { Campaign } from '../campaign'

/** Where the curtain is remembered. It must hold in memory even when nothing can be saved. */
interface Memory {
  readonly curtain: boolean
  change(changes: { curtain: boolean }): void
}

/** It belongs to the room, so it stays as it is whichever campaign is open. */
export class Curtain {
  constructor(
    private readonly memory: Memory,
    private readonly moved: () => void,
  ) {}

  get down(): boolean {
    return this.memory.curtain
  }

  lower(): void {
    this.move(true)
  }

  raise(campaign: Campaign | null, at: number): void {
    if (campaign?.annotations.campaign.curtain) campaign.annotate({ about: 'campaign', curtain: false }, at)
    this.move(false)
  }

  /** A campaign can ask to be opened behind it. */
  lowerIfAsked(campaign: Campaign | null): void {
    if (campaign?.annotations.campaign.curtain) this.lower()
  }

  private move(curtain: boolean): void {
    if (curtain === this.down) return
    this.memory.change({ curtain })
    this.moved()
  }
}
