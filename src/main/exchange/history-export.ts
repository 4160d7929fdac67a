import { makeMoment } from '../../shared/calendar'
import type { Line } from '../../shared/views'
import type { Campaign } from '../campaign/campaign'
import type { Measure } from '../campaign/measures/measure'
import type { Entry } from '../campaign/timeline'
import { entryView } from '../campaign/views/entry'
import { castOf, findCharacter } from '../engine/world'
import { measuresOf } from '../rulesets'
import { inSlices, type Report } from '../tasks/slices'
import { makeCsv, type Cell } from './csv'

const ACTION = ['Entry', 'Session', 'Real time', 'Game time', 'Action', 'Cause']
const OUTCOME = ['Character', 'Result', 'Rolls']

const BATCH = 250

/** A row for each character in each action that stands. */
export function historyCsv(campaign: Campaign, report: Report): Promise<string> {
  return inSlices(inBatches(campaign, report))
}

function* inBatches(campaign: Campaign, report: Report): Generator<void, string> {
  const entries = [...campaign.timeline.entries]
  const scores = measuresOf(castOf(campaign.world), campaign.world).filter(({ bands }) => bands.length === 0)
  const headings = scores.flatMap(({ name }) => [`${name} change`, name])
  const parts = [makeCsv([[...ACTION, ...OUTCOME, ...headings, 'Notes']])]
  for (let start = 0; start < entries.length; start += BATCH) {
    const rows = entries.slice(start, start + BATCH).flatMap((entry) => rowsOf(campaign, entry, scores))
    parts.push(makeCsv(rows, { bom: false }))
    yield report(start / entries.length)
  }
  return parts.join('')
}

function rowsOf(campaign: Campaign, entry: Entry, scores: Measure[]): Cell[][] {
  const { id, session, at, clock, title, cause, notes, lines } = entryView(campaign, entry)
  const action = [id, session, new Date(at), makeMoment(clock, campaign.calendar), title, cause]
  return (lines.length > 0 ? lines : [undefined]).map((line) => [
    ...action,
    line?.name,
    line?.text,
    line?.rolls.map(({ name, dice, value }) => `${name} ${dice}: ${value}`).join('; '),
    ...scores.flatMap((score) => changeOf(score, entry, line)),
    notes,
  ])
}

function changeOf({ read }: Measure, { before, world }: Entry, line: Line | undefined): Cell[] {
  const [from, to] = [before, world].map((each) => {
    const character = findCharacter(each, line?.who ?? '')
    return character && read(character)
  })
  return [from === undefined || to === undefined ? null : to - from, to]
}
