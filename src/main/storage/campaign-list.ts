import type { Listing, PutAway, RecoveryOptions } from '../../shared/api/campaigns'
import type { Campaign } from '../campaign/campaign'
import type { CurrentCampaign } from './current-campaign'
import type { Original } from './copies'
import type { CampaignFolder } from './folder'
import { readJournal } from './journal'
import { restore, recoveryOptions } from './recovery'

/** What the GM can do to any campaign in the list, whether or not it is the one being played. */
export class CampaignList {
  constructor(
    private readonly playing: CurrentCampaign,
    private readonly now: () => number,
  ) {}

  /** Latest played first. */
  list(): Listing[] {
    this.playing.mend()
    return this.playing.shelf
      .all()
      .map((folder) => this.listing(folder))
      .sort((a, b) => (b.digest?.lastPlayed ?? 0) - (a.digest?.lastPlayed ?? 0))
  }

  /** What to copy or export. The campaign being played is taken from memory. */
  original(id: string): Original {
    const folder = this.folder(id)
    if (id !== this.playing.id) return { folder, journal: [readJournal(folder.journal)] }
    const { file, campaign } = this.playing.journal
    return { folder, journal: file.snapshot(), campaign }
  }

  rename(id: string, name: string): void {
    this.change(id, (campaign) => campaign.annotate({ about: 'campaign', name }, this.now()))
  }

  change(id: string, work: (campaign: Campaign) => void): void {
    const folder = this.folder(id)
    const { campaign } = id === this.playing.id ? this.playing.journal : this.playing.load(folder)
    work(campaign)
    folder.writeLabel(campaign.digest())
  }

  /** A campaign that is archived or binned is put away. */
  mark(id: string, mark: PutAway, on: boolean): void {
    this.folder(id).mark(mark, on)
    if (on && id === this.playing.id) this.playing.putAway()
  }

  async destroy(id: string): Promise<void> {
    await this.playing.backups.settle()
    await this.playing.shelf.destroy(this.folder(id))
  }

  async recoveryOptions(id: string): Promise<RecoveryOptions> {
    const folder = this.folder(id)
    await this.playing.backups.settle()
    return recoveryOptions(folder)
  }

  /** Goes back to a backup or, given none, to the part before the damage, and opens it. It keeps its name. */
  async restore(id: string, backup: string | null): Promise<void> {
    await this.playing.backups.settle()
    // The present is about to be kept, and must be whole.
    if (id === this.playing.id) this.playing.journal.file.mend()
    const folder = this.folder(id)
    const name = this.listing(folder).digest?.name
    restore(folder, backup, this.now(), (restored) => {
      if (name && name !== restored.name) restored.annotate({ about: 'campaign', name }, this.now())
    })
    if (id === this.playing.id) this.playing.drop()
    this.playing.open(id)
  }

  private listing(folder: CampaignFolder): Listing {
    return folder.listing(folder.id === this.playing.id ? this.playing.campaign : undefined)
  }

  private folder(id: string): CampaignFolder {
    this.playing.mend()
    return this.playing.shelf.get(id)
  }
}
