import type { Digest } from '../../shared/api/campaigns'
import type { Campaign } from '../campaign/campaign'
import { findOldVersion, NEWLINE, VERSION_DIGIT } from './format'
import { readCampaign } from './journal'
import { JournalReader, makeLine } from './lines'

/** A whole campaign in memory, on its way to a folder or a file. */
export interface Contents {
  journal: Buffer
  portraits: Uint8Array[]
  digest: Digest
}

interface Reading {
  portrait?: (hash: string) => Uint8Array | null | undefined
  /** May change the campaign. Only the copy will have the change. */
  edit?: (campaign: Campaign) => void
}

/** Refuses a journal that would not open. */
export function* readContents(journal: Buffer, { portrait, edit }: Reading = {}): Generator<void, Contents> {
  const reader = new JournalReader(journal)
  const added: string[] = []
  const campaign = yield* readCampaign(reader, (record) => {
    const { line, checksum } = makeLine(record, reader.place.checksum)
    reader.place.checksum = checksum
    added.push(line)
  })
  const whole = journal.subarray(0, reader.place.bytes)
  edit?.(campaign)
  return contentsOf(campaign, added.length > 0 ? extended(whole, added) : whole, portrait)
}

export function contentsOf(campaign: Campaign, journal: Buffer, portrait?: Reading['portrait']): Contents {
  const portraits = campaign.portraits().flatMap((hash) => portrait?.(hash) ?? [])
  return { journal, portraits, digest: campaign.digest() }
}

function extended(journal: Buffer, lines: string[]): Buffer {
  const longer = Buffer.concat([
    journal,
    Buffer.from((journal.at(-1) === NEWLINE ? '' : '\n') + lines.join('')),
  ])
  const oldVersion = findOldVersion(longer)
  if (oldVersion !== null) VERSION_DIGIT.copy(longer, oldVersion)
  return longer
}
