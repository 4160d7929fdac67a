import { existsSync } from 'node:fs'
import type { WaysBack } from '../../shared/api/campaigns'
import { attempt, refuse } from '../../shared/result'
import { readContents } from './contents'
import { onDisk, writeWhole } from './files'
import type { CampaignFolder } from './folder'
import { NEWLINE } from './format'
import { fold, readJournal } from './journal'
import { JournalReader } from './lines'

export function waysBack(folder: CampaignFolder): WaysBack {
  const read = attempt(() => readJournal(folder.journal))
  const present = read.ok ? survey(read.value) : { problem: read.refusal, intact: 0 }
  return { problem: present.problem, records: present.intact, backups: folder.backups.list() }
}

/** Replaces the journal with a backup or, given none, with the part before its damage. The present is kept first. */
export function restore(folder: CampaignFolder, backup: string | null, now: number): void {
  const present = existsSync(folder.journal) ? readJournal(folder.journal) : null
  const { journal, digest } = readContents(
    backup === null ? beforeDamage(present) : folder.backups.read(backup),
  )
  if (present) folder.backups.keep(present, countRecords(present), now)
  onDisk('The campaign could not be restored', () => writeWhole(folder.journal, journal))
  folder.writeLabel(digest)
}

function survey(journal: Buffer): { problem: WaysBack['problem']; intact: number; bytes: number } {
  const reader = new JournalReader(journal)
  const read = attempt(() => fold(reader))
  return { problem: read.ok ? null : read.refusal, intact: reader.place.records, bytes: reader.place.bytes }
}

function beforeDamage(journal: Buffer | null): Buffer {
  const { intact = 0, bytes } = journal ? survey(journal) : {}
  if (!journal || intact === 0)
    refuse('nothing-intact', 'No part of the journal can be read. Restore a backup.')
  return journal.subarray(0, bytes)
}

/** By its lines, since it may be damaged. */
function countRecords(journal: Buffer): number {
  let lines = 0
  for (let at = journal.indexOf(NEWLINE); at !== -1; at = journal.indexOf(NEWLINE, at + 1)) lines++
  return Math.max(0, lines - 1)
}
