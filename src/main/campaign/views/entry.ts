import { ROUND } from '../../../shared/time'
import { isDeleted } from '../../engine/world'
import { causeOf } from '../../../shared/commands'
import { CHOICE } from '../../../shared/rolls'
import type { EntryView, Line, RollView } from '../../../shared/views'
import { rangeOf } from '../../engine/dice'
import type { Campaign } from '../campaign'
import { withOnsets } from '../dormancy'
import type { ActionRecord } from '../records'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'
import { retold } from '../retold'
import { actionSentences, titleOf } from '../titles'
import { inOwnWords } from '../wording'

export function entryView(campaign: Campaign, played: Entry): EntryView {
  const { annotations, world: today } = campaign
  const entry = retold(played, today)
  const { id, at, record, before, world } = entry
  const { command, events, clock, session } = record
  const { notes = '', revealed = false } = annotations.on('entry', id)
  const rolls = rollViews(record)
  const told = id === 0 ? events.filter(({ type }) => type !== 'rules-changed') : events
  // Of someone deleted, the log keeps only that they were.
  const stands = ({ who }: { who: string | null }): boolean =>
    !who || !isDeleted(today, who) || isDeleted(world, who)
  const lines = withOnsets(campaign, entry, actionSentences({ command, events: told, before, world }))
    .filter(stands)
    .map((sentence) => ({
      ...sentence,
      text: [sentence.text, ...inOwnWords(campaign, entry, sentence.who)].join(' '),
      rolls: rolls.filter(({ who }) => who === sentence.who),
      ...conditionsBegun(entry, sentence.who),
    }))
  const amended = record.seq !== id
  return {
    id,
    type: command.type,
    at,
    clock,
    session,
    title: titleOf(entry),
    cause: causeOf(command),
    revealed,
    notes,
    amended,
    ...(command.type === 'advance' && world.clock - before.clock === ROUND && { round: true as const }),
    lines,
  }
}

function conditionsBegun({ record, world }: Entry, who: string | null): Pick<Line, 'began'> {
  const began = record.events.flatMap((event) => {
    const found = event.who === who && RULEBOOK.conditionIn(event, world)
    return found && found.change === 'began' ? found.condition.id : []
  })
  return began.length > 0 ? { began } : {}
}

function rollViews({ rolls, command }: ActionRecord): RollView[] {
  if (RULEBOOK.command(command).dice === 'app') return []
  return rolls.flatMap((roll, index) => {
    const { label, verdict = false } = RULEBOOK.roll(roll.name)
    return roll.dice === CHOICE ? [] : { ...roll, ...rangeOf(roll.dice), index, label, verdict }
  })
}

export function logPage(campaign: Campaign, before: number, limit: number): EntryView[] {
  const { timeline } = campaign
  const end = timeline.countBefore(({ id }) => id >= before)
  return timeline.entries
    .slice(Math.max(0, end - limit), end)
    .map((entry) => entryView(campaign, entry))
    .reverse()
}
