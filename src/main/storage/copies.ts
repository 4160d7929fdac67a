import { LIMITS } from '../../shared/limits'
import type { Campaign } from '../campaign/campaign'
import { inSlices, type Report } from '../tasks/slices'
import { contentsOf, readContents, type Contents } from './contents'
import type { CampaignFolder } from './folder'
import type { Shelf } from './shelf'
import { makeExport, parseExport } from './transfer'
import { vetHistory, vetRecords } from './vet'

/** A campaign's folder, and its journal as the GM last saw it. */
export interface Original {
  folder: CampaignFolder
  journal: Buffer[]
  /** If it is being played, and so need not be read again. */
  campaign?: Campaign
}

/** Answers with the copy's id. */
export async function duplicate(
  shelf: Shelf,
  original: Original,
  names: string[],
  now: number,
): Promise<string> {
  return shelf.add(await read(original, tellApart(names, 'copy', now)))
}

export async function exportCampaign(
  original: Original,
  report: Report,
): Promise<{ name: string; file: Buffer }> {
  const contents = await read(original)
  return { name: contents.digest.name, file: await makeExport(contents, report) }
}

/** Always makes a new campaign, and answers with its id. */
export async function importCampaign(
  shelf: Shelf,
  file: Buffer,
  { names, now, report }: { names: string[]; now: number; report: Report },
): Promise<string> {
  const { journal, portraits } = await parseExport(file)
  await inSlices(vetRecords(journal, (done) => report(done / 2)))
  const reading = readContents(journal, {
    portrait: (hash) => portraits.get(hash),
    vet: (campaign) => vetHistory(campaign, (done) => report((1 + done) / 2)),
    edit: tellApart(names, 'imported', now),
  })
  return shelf.add(await inSlices(reading))
}

async function read(
  { folder, journal, campaign }: Original,
  edit?: (campaign: Campaign) => void,
): Promise<Contents> {
  const portrait = (hash: string): Uint8Array | null => folder.portraits.get(hash)
  return campaign && !edit
    ? contentsOf(campaign, journal, portrait)
    : inSlices(readContents(Buffer.concat(journal), { portrait, edit }))
}

/** A campaign whose name is taken becomes "Name (tag)", then "Name (tag 2)" and so on. */
function tellApart(taken: string[], tag: string, now: number): (campaign: Campaign) => void {
  return (campaign) => {
    let name = campaign.name
    for (let nth = 1; taken.includes(name); nth++) {
      const suffix = nth === 1 ? ` (${tag})` : ` (${tag} ${nth})`
      name = campaign.name.slice(0, LIMITS.name - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix
    }
    if (name !== campaign.name) campaign.annotate({ about: 'campaign', name }, now)
  }
}
