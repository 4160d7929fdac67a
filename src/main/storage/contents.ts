import type { Digest } from '../../shared/api/campaigns'
import type { Campaign } from '../campaign/campaign'
import { findOldVersion, NEWLINE, VERSION_DIGIT } from './format'
import { readCampaign } from './journal'
import { JournalReader, makeLine } from './lines'

/** A whole campaign in memory, on its way to a folder or a file. */
export interface Contents {
  /** In pieces, since a long one is too large to copy lightly. */
  journal: Buffer[]
  portraits: Uint8Array[]
  digest: Digest
}

interface Reading {
  portrait?: (hash: string) => Uint8Array | null | undefined
  /** Looks it over before anything else is done with it. */
  vet?: (campaign: Campaign) => Generator<void, void>
  /** May change the campaign. Only the copy will have the change. */
  edit?: (campaign: Campaign) => void
}

/** Refuses a journal that would not open. An edit marks `journal` itself with the present format. */
export function* readContents(
  journal: Buffer,
  { portrait, vet, edit }: Reading = {},
): Generator<void, Contents> {
  const reader = new JournalReader(journal)
  const added: string[] = []
  const campaign = yield* readCampaign(reader, (record) => {
    const { line, checksum } = makeLine(record, reader.place.checksum)
    reader.place.checksum = checksum
    added.push(line)
  })
  const whole = journal.subarray(0, reader.place.bytes)
  if (vet) yield* vet(campaign)
  edit?.(campaign)
  return contentsOf(campaign, added.length > 0 ? extended(whole, added) : [whole], portrait)
}

export function contentsOf(campaign: Campaign, journal: Buffer[], portrait?: Reading['portrait']): Contents {
  const portraits = campaign.portraits().flatMap((hash) => portrait?.(hash) ?? [])
  return { journal, portraits, digest: campaign.digest() }
}

function extended(journal: Buffer, lines: string[]): Buffer[] {
  const oldVersion = findOldVersion(journal)
  if (oldVersion !== null) VERSION_DIGIT.copy(journal, oldVersion)
  return [journal, Buffer.from((journal.at(-1) === NEWLINE ? '' : '\n') + lines.join(''))]
}
