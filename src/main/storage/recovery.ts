import { existsSync } from 'node:fs'
import type { RecoveryOptions } from '../../shared/api/campaigns'
import { attempt, refuse, type Refusal } from '../../shared/result'
import type { Campaign } from '../campaign/campaign'
import { keepSecrets } from '../campaign/players/concealing'
import { atOnce } from '../tasks/slices'
import { readContents } from './contents'
import { makeStamp, moveInto, onDisk, writeWhole } from './files'
import type { CampaignFolder } from './folder'
import { NEWLINE } from './format'
import { campaignFrom, readJournal } from './journal'
import { JournalReader, skim } from './lines'

export function recoveryOptions(folder: CampaignFolder): RecoveryOptions {
  const { problem, records } = survey(folder)
  return { problem, records, backups: folder.backups.described() }
}

/**
 * Replaces the journal with a backup or, given none, with the part before its damage. The present is kept first.
 * `carryOver` gives the restored campaign whatever should not go back with it, besides its secrets.
 */
export function restore(
  folder: CampaignFolder,
  backup: string | null,
  now: number,
  carryOver: (restored: Campaign) => void,
): void {
  const past = backup === null ? beforeDamage(folder) : folder.backups.read(backup)
  const { journal, digest } = atOnce(
    readContents(past, {
      edit(restored) {
        const present = attempt(() => campaignFrom(new JournalReader(readJournal(folder.journal))))
        carryOver(restored)
        keepSecrets(restored, present.ok ? present.value : null, now)
      },
    }),
  )
  onDisk('Nothing was restored, because the present could not be saved first', () => keepPresent(folder, now))
  onDisk('The campaign could not be restored', () => writeWhole(folder.journal, Buffer.concat(journal)))
  folder.writeLabel(digest)
}

/** What is wrong with the journal, if anything, and the part of it before that. */
function survey(folder: CampaignFolder): { problem: Refusal | null; records: number; intact?: Buffer } {
  const read = attempt(() => readJournal(folder.journal))
  if (!read.ok) return { problem: read.refusal, records: 0 }
  const reader = new JournalReader(read.value)
  const opened = attempt(() => campaignFrom(reader))
  const { records, bytes } = reader.place
  return { problem: opened.ok ? null : opened.refusal, records, intact: read.value.subarray(0, bytes) }
}

function beforeDamage(folder: CampaignFolder): Buffer {
  const { records, intact } = survey(folder)
  if (!intact || records === 0)
    refuse('nothing-intact', 'No part of the journal can be read. Restore a backup.')
  return intact
}

/** A journal that the disk cannot give back can still be moved out of the way. */
function keepPresent({ journal, backups }: CampaignFolder, now: number): void {
  const read = attempt(() => readJournal(journal))
  backups.keepStrays(read.ok ? skim(read.value).checksums : [])
  if (read.ok) backups.keep(read.value, recordsIn(read.value), 'replaced', now)
  else if (existsSync(journal)) moveInto(journal, `${journal}.unreadable-${makeStamp(now)}`)
}

/** A damaged journal cannot be read, so its lines after the header are counted. */
function recordsIn(journal: Buffer): number {
  const { sound, checksums } = skim(journal)
  if (sound) return checksums.length
  let lines = 0
  for (let at = journal.indexOf(NEWLINE); at !== -1; at = journal.indexOf(NEWLINE, at + 1)) lines++
  return Math.max(0, lines - 1)
}
