import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { count } from '../../shared/words'
import { ifPossible, makeStamp, writeWhole } from './files'
import type { CampaignFolder } from './folder'
import { skim } from './lines'

const WHERE = 'Backups, in the list of campaigns'

/** Sync tools each have their own way to name a conflicted copy, but all keep the name's start and its ending. */
const CONFLICTED_COPY = /^journal.+\.jsonl$/

/** Writes out the campaign being played, in place of what was found there. Answers with what to tell the GM. */
export function putBack(folder: CampaignFolder, ours: Buffer, found: Buffer | null, now: number): string {
  mkdirSync(folder.path, { recursive: true })
  const kept = found && keepOther(folder, found, now)
  writeWhole(folder.journal, ours)
  folder.portraits.putBack()
  const saved = 'Nothing is lost: all that you have played has been saved again.'
  return kept
    ? `Something outside Wits End changed this campaign’s file. ${saved} ${kept}`
    : `This campaign’s file had gone from the data folder. ${saved}`
}

/** Only what its checksums vouch for becomes a backup. */
function keepOther({ journal, backups }: CampaignFolder, other: Buffer, now: number): string {
  const { sound, checksums } = skim(other)
  if (sound) {
    backups.keepConflict(other, checksums, now)
    return `The other version, of ${count(checksums.length, 'change')}, is kept under ${WHERE}.`
  }
  const aside = `${journal}.damaged-${makeStamp(now)}`
  writeWhole(aside, other)
  return `What was found there could not be read, and is kept beside it as ${basename(aside)}.`
}

/** Keeps any version of a campaign that turned up or was displaced while it was closed, and answers with notices. */
export function findOtherVersions(folder: CampaignFolder, checksums: number[], now: number): string[] {
  const strays = folder.backups
    .keepStrays(checksums)
    .map(({ reason, records }) =>
      reason === 'longer'
        ? `The journal has been cut short: its latest backup holds ${count(records - checksums.length, 'more change')}. You can restore that from ${WHERE}.`
        : `This campaign was replaced by a different version while it was closed, as when two computers sync. The version that it replaced, of ${count(records, 'change')}, is kept under ${WHERE}.`,
    )
  const copies = (ifPossible(() => readdirSync(folder.path)) ?? [])
    .filter((name) => CONFLICTED_COPY.test(name))
    .flatMap((name) => keepCopy(folder, name, now) ?? [])
  return [...strays, ...copies]
}

/** A copy that has been kept before is not told of again. */
function keepCopy({ path, backups }: CampaignFolder, name: string, now: number): string | null {
  const found = `This campaign’s folder holds another version of it, “${name}”, as when two computers sync.`
  const copy = ifPossible(() => readFileSync(join(path, name))) ?? Buffer.alloc(0)
  const { sound, checksums } = skim(copy)
  if (!sound) return `${found} It cannot be read, and has been left alone.`
  const kept = ifPossible(() => backups.keepConflict(copy, checksums, now))
  if (kept === undefined) return found
  return kept
    ? `${found} It holds ${count(checksums.length, 'change')}, and can be restored from ${WHERE}.`
    : null
}
