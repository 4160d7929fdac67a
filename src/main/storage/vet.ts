import { isDeepStrictEqual } from 'node:util'
import { EXPORT_LIMITS } from '../../shared/api/campaigns'
import { refuse } from '../../shared/result'
import type { Campaign } from '../campaign/campaign'
import { journalRecord } from '../campaign/records'
import type { Entry } from '../campaign/timeline'
import { entryView } from '../campaign/views/entry'
import { tableView } from '../campaign/views/table'
import type { Report } from '../tasks/slices'
import { Damaged, JournalReader } from './lines'

/** How many records are looked at between reports. */
const STRIDE = 500

/**
 * A checksum shows that a journal is as it was written, not that Wits End wrote it. So one from
 * outside must have every record of the right shape, and then every entry fit to be shown.
 */
export function* vetRecords(journal: Buffer, report: Report): Generator<void, void> {
  const reader = new JournalReader(journal, EXPORT_LIMITS.line)
  for (const record of reader) {
    if (!isDeepStrictEqual(journalRecord.safeParse(record).data, record))
      throw new Damaged(reader.place, 'it is not a record')
    if (reader.place.records % STRIDE === 0) report(reader.place.bytes / journal.length)
    yield
  }
  if (reader.place.bytes < journal.length) throw new Damaged(reader.place, 'it is unfinished')
}

export function* vetHistory(campaign: Campaign, report: Report): Generator<void, void> {
  const { timeline } = campaign
  insist(() => campaign.name !== '' && timeline.latest && tableView('', campaign))
  let redone = 0
  for (; timeline.redoable; redone++) timeline.redo()
  // Undo can bring back what an entry amends, and what its replay replaced. The loop reaches what it adds.
  const entries = new Set(timeline.entries)
  let done = 0
  for (const entry of entries) {
    insist(() => follows(entry, campaign) && entryView(campaign, entry))
    for (const earlier of [entry.amends ?? [], entry.replay?.former ?? [], entry.replay?.again ?? []].flat())
      entries.add(earlier)
    if (done++ % STRIDE === 0) report(done / entries.size)
    yield
  }
  while (redone-- > 0) timeline.undo()
}

/** What every view takes for granted. */
function follows({ before, world, record }: Entry, { revision }: Campaign): boolean {
  return (
    world.clock >= before.clock &&
    world.session.number >= before.session.number &&
    Math.max(world.session.number, record.session) <= revision &&
    new Set(world.party.map(({ id }) => id)).size === world.party.length
  )
}

function insist(holds: () => unknown): void {
  try {
    if (holds()) return
  } catch {
    // A view that throws is the same failure as a check that fails.
  }
  refuse('damaged', 'That file’s history does not make sense as a game, so nothing was imported.')
}
