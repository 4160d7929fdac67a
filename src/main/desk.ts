import type { Listing, Mark } from '../shared/api/campaigns'
import { attempt, refuse, Refused } from '../shared/result'
import { MINUTE } from '../shared/time'
import { count } from '../shared/words'
import type { Campaign } from './campaign/campaign'
import type { JournalRecord } from './campaign/records'
import { readContents } from './storage/contents'
import type { CampaignFolder } from './storage/folder'
import type { Journal } from './storage/journal'
import { makeJournal } from './storage/lines'
import { Notices } from './storage/notices'
import type { Portraits } from './storage/portraits'
import { restore } from './storage/recovery'
import type { Settings } from './storage/settings'
import { Shelf } from './storage/shelf'

const BETWEEN_BACKUPS = 10 * MINUTE * 1000

interface Open {
  folder: CampaignFolder
  journal: Journal
  backedUpAt: number
}

/** Holds the campaign being played, and backs it up as it is opened, played and put away. */
export class Desk {
  readonly shelf: Shelf
  readonly notices = new Notices()
  private opened: Open | null = null
  private backingUp = Promise.resolve()
  private readonly listeners = new Set<() => void>()

  constructor(
    dataDir: string,
    private readonly settings: Settings,
    private readonly now: () => number,
  ) {
    this.shelf = new Shelf(dataDir)
    const last = settings.lastCampaign
    if (last === null) return
    const reopened = attempt(() => this.open(last))
    if (!reopened.ok)
      this.notices.post(`Your last campaign could not be opened. ${reopened.refusal.message}`, last)
  }

  get id(): string | null {
    return this.opened?.folder.id ?? null
  }

  get current(): Campaign | null {
    return this.opened?.journal.campaign ?? null
  }

  get campaign(): Campaign {
    return this.needed.journal.campaign
  }

  get portraits(): Portraits {
    return this.needed.folder.portraits
  }

  /** After every change to the open campaign, and when another or none is opened. */
  onChange(listener: () => void): void {
    this.listeners.add(listener)
  }

  tell(notice: string): void {
    this.notices.post(notice)
  }

  /** Latest played first. */
  list(): Listing[] {
    return this.shelf
      .all()
      .map((folder) => folder.listing(folder.id === this.id ? this.campaign : undefined))
      .sort((a, b) => (b.digest?.lastPlayed ?? 0) - (a.digest?.lastPlayed ?? 0))
  }

  /** Shelves a new campaign, and answers with its id. */
  add(records: Iterable<JournalRecord>, id?: string): string {
    return this.shelf.add(readContents(makeJournal(records)), id).id
  }

  /** Takes it out of the archive or the bin. If it is refused, whatever was open stays open. */
  open(id: string): void {
    if (id === this.id) return
    const folder = this.shelf.get(id)
    const opened = { folder, journal: this.openJournal(folder), backedUpAt: 0 }
    opened.journal.campaign.onChange(() => {
      if (Math.abs(this.now() - opened.backedUpAt) >= BETWEEN_BACKUPS) this.backUp(opened)
      this.changed()
    })
    folder.mark('binned', false)
    folder.mark('archived', false)
    this.backUp(opened)
    this.hold(opened)
  }

  rename(id: string, name: string): void {
    const folder = this.shelf.get(id)
    const campaign = id === this.id ? this.campaign : this.openJournal(folder).campaign
    campaign.annotate({ about: 'campaign', name }, this.now())
    folder.writeLabel(campaign.digest())
  }

  /** A campaign that is archived or binned leaves the desk. */
  mark(id: string, mark: Mark, on: boolean): void {
    this.shelf.get(id).mark(mark, on)
    if (on && id === this.id) this.hold(null)
  }

  async destroy(id: string): Promise<void> {
    await this.settle()
    this.shelf.destroy(this.shelf.get(id))
  }

  /** Goes back to a backup or, given none, to the part before the damage, and opens it. */
  async restore(id: string, backup: string | null): Promise<void> {
    await this.settle()
    const folder = this.shelf.get(id)
    restore(folder, backup, this.now())
    if (id === this.id) {
      // Its journal is gone, so there is nothing to label or back up.
      this.opened = null
      this.changed()
    }
    this.open(id)
  }

  /** Resolves when no backup is being written. */
  async settle(): Promise<void> {
    const awaited = this.backingUp
    await awaited
    if (awaited !== this.backingUp) await this.settle()
  }

  /** For when the app ends: the campaign will be reopened at the next launch. */
  async close(): Promise<void> {
    this.leave()
    await this.settle()
  }

  private get needed(): Open {
    return this.opened ?? refuse('no-campaign', 'No campaign is open.')
  }

  private openJournal(folder: CampaignFolder): Journal {
    const journal = folder.open(this.now())
    this.notices.withdraw(folder.id)
    if (journal.setAside) {
      this.tell(
        `The journal’s last line was unfinished, as after a power cut. All before it is here; the scrap is kept in ${journal.setAside}.`,
      )
    }
    const missing = folder.backups.keepIfLonger(journal.end.records)
    if (missing > 0) {
      this.notices.post(
        `The journal has been cut short: its latest backup holds ${count(missing, 'more change')}. You can restore that from Backups, in the list of campaigns.`,
        folder.id,
      )
    }
    return journal
  }

  private hold(opened: Open | null): void {
    this.leave()
    this.opened = opened
    this.settings.change({ lastCampaign: this.id })
    this.changed()
  }

  private leave(): void {
    if (!this.opened) return
    this.opened.folder.writeLabel(this.campaign.digest())
    this.backUp(this.opened)
    this.opened = null
  }

  private backUp(opened: Open): void {
    const { folder, journal } = opened
    opened.backedUpAt = this.now()
    this.backingUp = this.backingUp
      .then(() => folder.backups.take(folder.journal, journal.end, this.now()))
      .catch((error: unknown) => this.tell(error instanceof Refused ? error.message : String(error)))
  }

  private changed(): void {
    for (const listener of this.listeners) listener()
  }
}
