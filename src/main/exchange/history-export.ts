import { makeClock } from '../../shared/time'
import type { Line } from '../../shared/views'
import type { Campaign } from '../campaign/campaign'
import type { Entry } from '../campaign/timeline'
import { entryView } from '../campaign/views/entry'
import { inSlices, type Report } from '../tasks/slices'
import { findCharacter } from '../engine/world'
import { makeCsv, type Cell } from './csv'

const ACTION = ['Entry', 'Session', 'Real time', 'Game time', 'Action', 'Cause']
const OUTCOME = ['Character', 'Result', 'Rolls']
const SANITY = ['Sanity change', 'Sanity']

const BATCH = 250

/** A row for each character in each action that stands. */
export function historyCsv(campaign: Campaign, report: Report): Promise<string> {
  return inSlices(inBatches(campaign, report))
}

function* inBatches(campaign: Campaign, report: Report): Generator<void, string> {
  const entries = [...campaign.timeline.entries]
  const scored = campaign.world.party.some(({ mind }) => mind)
  const parts = [makeCsv([[...ACTION, ...OUTCOME, ...(scored ? SANITY : []), 'Notes']])]
  for (let start = 0; start < entries.length; start += BATCH) {
    const rows = entries.slice(start, start + BATCH).flatMap((entry) => rowsOf(campaign, entry, scored))
    parts.push(makeCsv(rows, { bom: false }))
    yield report(start / entries.length)
  }
  return parts.join('')
}

function rowsOf(campaign: Campaign, entry: Entry, scored: boolean): Cell[][] {
  const { id, session, at, clock, title, cause, notes, lines } = entryView(campaign, entry)
  const action = [id, session, new Date(at), makeClock(clock), title, cause]
  return (lines.length > 0 ? lines : [undefined]).map((line) => [
    ...action,
    line?.name,
    line?.text,
    line?.rolls.map(({ name, dice, value }) => `${name} ${dice}: ${value}`).join('; '),
    ...(scored ? sanityOf(entry, line) : []),
    notes,
  ])
}

function sanityOf({ before, world }: Entry, line: Line | undefined): Cell[] {
  const [from, to] = [before, world].map((each) => findCharacter(each, line?.who ?? '')?.mind?.sanity)
  return [from === undefined || to === undefined ? null : to - from, to]
}
