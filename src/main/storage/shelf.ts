import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { refuse } from '../../shared/result'
import { plainWords } from '../../shared/words'
import type { JournalRecord } from '../campaign/records'
import { atOnce } from '../tasks/slices'
import { readContents, type Contents } from './contents'
import { ifPossible, moveInto, onDisk, writeWhole } from './files'
import { CampaignFolder } from './folder'
import { makeJournal } from './lines'

/** A folder's name that a GM can recognise, and that is safe on any system. */
function makeId(name: string): string {
  const words = plainWords(name)
    .join(' ')
    .match(/[a-z0-9]+/g) ?? ['campaign']
  return `${words.join('-').slice(0, 40)}-${randomBytes(4).toString('hex')}`
}

/** All the campaigns. One comes or goes in a single rename, so none is ever half there. */
export class Shelf {
  private readonly path: string
  /** Where a campaign is put together or taken apart. */
  private readonly draft: string

  constructor(dataDir: string) {
    this.path = join(dataDir, 'campaigns')
    this.draft = join(this.path, '.draft')
  }

  all(): CampaignFolder[] {
    if (!existsSync(this.path)) return []
    return onDisk('The campaigns could not be listed', () => readdirSync(this.path, { withFileTypes: true }))
      .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
      .map((entry) => new CampaignFolder(join(this.path, entry.name)))
  }

  find(id: string): CampaignFolder | undefined {
    return this.all().find((folder) => folder.id === id)
  }

  get(id: string): CampaignFolder {
    return this.find(id) ?? refuse('unknown-campaign', 'There is no such campaign.', 'id')
  }

  add({ journal, portraits, digest }: Contents, id = makeId(digest.name)): CampaignFolder {
    const draft = new CampaignFolder(this.draft)
    const folder = new CampaignFolder(join(this.path, id))
    this.withDraft('The campaign could not be saved', () => {
      mkdirSync(draft.path, { recursive: true })
      writeWhole(draft.journal, journal)
      for (const portrait of portraits) draft.portraits.put(portrait)
      draft.writeLabel(digest)
      moveInto(draft.path, folder.path)
    })
    return folder
  }

  /** Answers with the new campaign's id. */
  create(records: Iterable<JournalRecord>, id?: string): string {
    return this.add(atOnce(readContents(makeJournal(records))), id).id
  }

  destroy(folder: CampaignFolder): void {
    if (!folder.has('binned')) refuse('not-binned', 'Only a campaign in the bin can be deleted for good.')
    this.withDraft('The campaign could not be deleted', () => moveInto(folder.path, this.draft))
  }

  private withDraft(failure: string, work: () => void): void {
    const clear = (): void => rmSync(this.draft, { recursive: true, force: true, maxRetries: 5 })
    try {
      onDisk(failure, () => {
        clear()
        work()
      })
    } finally {
      ifPossible(clear)
    }
  }
}
