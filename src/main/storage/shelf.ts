import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { refuse } from '../../shared/result'
import { plainWords } from '../../shared/words'
import type { JournalRecord } from '../campaign/records'
import { atOnce } from '../tasks/slices'
import { readContents, type Contents } from './contents'
import { ifPossible, moveInBackground, moveInto, onDisk, refuseFailure, writeInBackground } from './files'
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
  private drafting = Promise.resolve()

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

  /** Play goes on while it is written. Answers with its id, and adds nothing if that is taken. */
  async add({ journal, portraits, digest }: Contents, id = makeId(digest.name)): Promise<string> {
    const draft = new CampaignFolder(this.draft)
    const path = join(this.path, id)
    await this.withDraft('The campaign could not be saved', async () => {
      if (existsSync(path)) return
      mkdirSync(draft.path, { recursive: true })
      await writeInBackground(draft.journal, journal)
      for (const portrait of portraits) {
        draft.portraits.put(portrait)
        await setImmediate()
      }
      draft.writeLabel(digest)
      await moveInBackground(draft.path, path)
    })
    return id
  }

  create(records: Iterable<JournalRecord>, id?: string): Promise<string> {
    return this.add(atOnce(readContents(makeJournal(records))), id)
  }

  destroy(folder: CampaignFolder): Promise<void> {
    return this.withDraft('The campaign could not be deleted', () => {
      if (!folder.has('binned')) refuse('not-binned', 'Only a campaign in the bin can be deleted for good.')
      moveInto(folder.path, this.draft)
    })
  }

  /** There is one draft, so each piece of work waits for the last. */
  private withDraft(failure: string, work: () => unknown): Promise<void> {
    const clear = (): void => rmSync(this.draft, { recursive: true, force: true, maxRetries: 5 })
    const done = this.drafting.then(async () => {
      try {
        clear()
        await work()
      } catch (error) {
        refuseFailure(failure, error)
      } finally {
        ifPossible(clear)
      }
    })
    this.drafting = done.catch(() => {})
    return done
  }
}
