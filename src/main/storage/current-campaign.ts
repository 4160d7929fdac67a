import { attempt, refuse } from '../../shared/result'
import { MINUTE } from '../../shared/time'
import type { Campaign } from '../campaign/campaign'
import { BackupQueue } from './backup-queue'
import { findOtherVersions, putBack } from './conflicts'
import type { CampaignFolder } from './folder'
import type { Journal } from './journal'
import { Notices } from './notices'
import type { Portraits } from './portraits'
import type { Settings } from './settings'
import { Shelf } from './shelf'

const BETWEEN_BACKUPS = 10 * MINUTE * 1000

interface Open {
  folder: CampaignFolder
  journal: Journal
  backedUpAt: number
}

/** The campaign being played, if any. It is backed up as it is opened, played and put away. */
export class CurrentCampaign {
  readonly shelf: Shelf
  readonly notices = new Notices()
  readonly backups: BackupQueue
  private opened: Open | null = null
  private closing = false
  private readonly listeners = new Set<() => void>()

  constructor(
    dataDir: string,
    private readonly settings: Settings,
    private readonly now: () => number,
  ) {
    this.shelf = new Shelf(dataDir)
    this.backups = new BackupQueue(now, (failure) => this.notices.post(failure))
    const last = settings.lastCampaign
    if (last === null) return
    const reopened = attempt(() => this.open(last))
    if (!reopened.ok)
      this.notices.post(`Your last campaign could not be opened. ${reopened.refusal.message}`, last)
  }

  get id(): string | null {
    return this.opened?.folder.id ?? null
  }

  get ifOpen(): Campaign | null {
    return this.opened?.journal.campaign ?? null
  }

  get campaign(): Campaign {
    return this.journal.campaign
  }

  get journal(): Journal {
    return this.needed.journal
  }

  get portraits(): Portraits {
    return this.needed.folder.portraits
  }

  /** After every change to the open campaign, and when another or none is opened. */
  onChange(listener: () => void): void {
    this.listeners.add(listener)
  }

  /** Takes it out of the archive or the bin. If it is refused, whatever was open stays open. */
  open(id: string): void {
    if (id === this.id) return
    const folder = this.shelf.get(id)
    const opened = { folder, journal: this.load(folder), backedUpAt: 0 }
    opened.journal.campaign.onChange(() => {
      if (Math.abs(this.now() - opened.backedUpAt) >= BETWEEN_BACKUPS) {
        this.backUp(opened)
        this.lookForDecay(opened)
      }
      this.changed()
    })
    folder.mark('binned', false)
    folder.mark('archived', false)
    this.backUp(opened)
    this.hold(opened)
  }

  /** Opens a journal to be written to, and tells the GM of whatever has happened to it. */
  load(folder: CampaignFolder): Journal {
    const journal = folder.open(this.now(), (ours, found) => {
      const notice = putBack(folder, ours, found, this.now())
      if (this.closing) folder.leaveNotice(notice)
      this.notices.post(notice)
      this.backups.add(folder.backups, journal)
    })
    this.notices.withdraw(folder.id)
    const untold = folder.takeNotice()
    if (untold) this.notices.post(untold)
    if (journal.setAside) {
      this.notices.post(
        `The journal’s last line was unfinished, as after a power cut. All before it is here; the scrap is kept in ${journal.setAside}.`,
      )
    }
    const versions = findOtherVersions(folder, journal.file.checksums, this.now())
    if (versions.length > 0) this.notices.post(versions.join(' '), folder.id)
    return journal
  }

  /** Puts the open campaign's file right, if anything has touched it. */
  mend(): void {
    if (this.opened?.journal.file.touched) this.mendOrWarn(this.opened)
  }

  putAway(): void {
    this.hold(null)
  }

  /** For when a restore has replaced the journal, which leaves nothing to label or back up. */
  drop(): void {
    this.opened = null
    this.changed()
  }

  /** For when the app ends: the campaign will be reopened at the next launch. */
  async close(): Promise<void> {
    this.closing = true
    this.leave()
    await this.backups.settle()
  }

  private get needed(): Open {
    return this.opened ?? refuse('no-campaign', 'No campaign is open.')
  }

  private hold(opened: Open | null): void {
    this.leave()
    this.opened = opened
    this.settings.change({ lastCampaign: this.id })
    this.changed()
  }

  private leave(): void {
    if (!this.opened) return
    this.mendOrWarn(this.opened)
    this.opened.folder.writeLabel(this.campaign.digest(), this.journal.file.seen)
    this.backUp(this.opened)
    this.opened = null
  }

  private backUp(opened: Open): void {
    opened.backedUpAt = this.now()
    this.backups.add(opened.folder.backups, opened.journal)
  }

  private lookForDecay(opened: Open): void {
    this.backups.run(async () => {
      if (!(await opened.journal.file.intact()) && opened === this.opened) this.mendOrWarn(opened)
    })
  }

  private mendOrWarn({ journal }: Open): void {
    const mended = attempt(() => journal.file.mend())
    if (!mended.ok) this.notices.post(mended.refusal.message)
  }

  private changed(): void {
    for (const listener of this.listeners) listener()
  }
}
