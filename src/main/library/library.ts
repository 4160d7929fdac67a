import { randomUUID } from 'node:crypto'
import type { LibraryChange, LibraryPage, LibraryQuery } from '../../shared/api/library'
import { MOST_HORRORS, type Horror, type HorrorDraft } from '../../shared/horror'
import { normalLoss } from '../../shared/loss'
import { attempt, refuse, Refused, type Refusal } from '../../shared/result'
import { MOST_FORMER_NAMES } from '../../shared/threat'
import { sameName, signed } from '../../shared/words'
import { Catalogue } from './catalogue'
import { LibraryFile } from './file'
import { allStarters } from './starters'
import { applyChange, PendingChanges } from './pending'
import { byId } from './versions'

interface Contents {
  horrors: Map<string, Horror>
  catalogue: Catalogue
  problem: string | null
  /** Set when the file could not be read, and so must not be written. */
  locked: Refusal | null
}

/** The horrors that all campaigns share. The file is read when they are first needed, and again if it changes. */
export class Library {
  onChange = (): void => {}
  onProblem: (problem: string) => void = () => {}
  private readonly file: LibraryFile
  private readonly pending: PendingChanges
  private loaded: Contents | null = null

  constructor(dataDir: string, now: () => number = Date.now) {
    this.file = new LibraryFile(dataDir, now)
    this.pending = new PendingChanges(dataDir)
  }

  get(id: string): Horror | undefined {
    return this.contents.horrors.get(id)
  }

  /** By kind and name. Refused if the file could not be read. */
  all(): Horror[] {
    return this.unlocked.catalogue.find('', 'names')
  }

  /** By name alone, best match first. */
  search(text: string, limit: number, wanted: (horror: Horror) => boolean): Horror[] {
    return this.contents.catalogue.find(text, 'names').filter(wanted).slice(0, limit)
  }

  list(
    { text, kinds, pinned, offset, limit }: LibraryQuery,
    isPinned: (horror: Horror) => boolean,
    suits: (horror: Horror) => boolean,
  ): LibraryPage {
    const { catalogue, problem } = this.contents
    const found = catalogue
      .find(text, 'everything')
      .filter((horror) => kinds.includes(horror.kind) && suits(horror) && (!pinned || isPinned(horror)))
    const horrors = found.slice(offset, offset + limit)
    return { horrors, pins: horrors.filter(isPinned).map(({ id }) => id), total: found.length, problem }
  }

  save(draft: HorrorDraft): Horror {
    const horror = keepingNames(finish(draft), draft.id === undefined ? undefined : this.get(draft.id))
    this.change({ put: [horror], remove: [] })
    return horror
  }

  /** All of it is saved or none. Answers with the change that takes it back. */
  change({ put, remove }: LibraryChange): LibraryChange {
    const { horrors: before, catalogue } = this.unlocked
    const after = new Map(before)
    const finished = { put: put.map(finish), remove }
    applyChange(after, finished)
    if (after.size > Math.max(MOST_HORRORS, before.size)) {
      refuse('library-full', `The library holds at most ${signed(MOST_HORRORS)} horrors.`)
    }
    // Once any change is pending all are, since the older would be applied over a file that held a newer.
    if (this.file.isLarge || this.pending.any) this.pending.add(finished)
    else this.file.write(after.values())
    const touched = [...remove, ...finished.put.map(({ id }) => id)]
    this.loaded = {
      horrors: after,
      catalogue: catalogue.changed(new Set(touched), after),
      problem: null,
      locked: null,
    }
    this.onChange()
    return {
      put: touched.flatMap((id) => before.get(id) ?? []),
      remove: touched.filter((id) => !before.has(id)),
    }
  }

  /** Writes the pending changes into the file. If that fails they stay pending, and nothing is lost. */
  close(): void {
    if (!this.pending.any) return
    attempt(() => {
      // Another computer may have added to them, if the folder is synced.
      const { horrors } = this.unlocked
      for (const change of this.pending.read()) applyChange(horrors, change)
      this.file.write(horrors.values())
      this.pending.clear()
    })
  }

  private get contents(): Contents {
    return this.loaded && !this.file.touched ? this.loaded : this.load()
  }

  /** What kept the file from being read may have passed, so it is tried again. */
  private get unlocked(): Contents {
    const contents = this.loaded?.locked === null && !this.file.touched ? this.loaded : this.load()
    if (contents.locked) throw new Refused(contents.locked)
    return contents
  }

  private load(): Contents {
    const read = attempt(() => ({ changes: this.pending.read(), ...this.file.read() }))
    const horrors = byId(read.ok ? (read.value.horrors ?? allStarters()) : [])
    for (const change of read.ok ? read.value.changes : []) applyChange(horrors, change)
    const problem = read.ok ? read.value.problem : read.refusal.message
    this.loaded = {
      horrors,
      catalogue: new Catalogue(horrors.values()),
      problem,
      locked: read.ok ? null : read.refusal,
    }
    if (problem) this.onProblem(problem)
    return this.loaded
  }
}

/** Campaigns know who has read a tome by its name at the time. */
function keepingNames(horror: Horror, old: Horror | undefined): Horror {
  if (horror.kind !== 'tome' || old?.kind !== 'tome') return horror
  const names = [...(old.formerly ?? []), old.name].filter((name) => !sameName(name, horror.name))
  return { ...horror, formerly: names.length > 0 ? names.slice(-MOST_FORMER_NAMES) : undefined }
}

function finish(draft: HorrorDraft): Horror {
  const id = draft.id ?? randomUUID()
  return 'loss' in draft ? { ...draft, id, loss: normalLoss(draft.loss) } : { ...draft, id }
}
