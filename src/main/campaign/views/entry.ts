import { sum } from '../../../shared/collections'
import type { RollName } from '../../../shared/rolls'
import type { EntryView, RollView } from '../../../shared/views'
import { rangeOf } from '../../engine/dice'
import { eventsOf } from '../../engine/events'
import type { Campaign } from '../campaign'
import type { ActionRecord } from '../records'
import { tellAction } from '../telling/action'
import { causeOf, titleOf } from '../telling/titles'
import type { Entry } from '../timeline'

const PASS_OR_FAIL: readonly RollName[] = ['check', 'shock', 'heal']

export function entryView({ annotations }: Campaign, entry: Entry): EntryView {
  const { id, at, record, before, world } = entry
  const { command, events, clock, session } = record
  const { notes = '', revealed = false } = annotations.on('entry', id)
  const rolls = rollViews(record)
  const told = id === 0 ? events.filter(({ type }) => type !== 'rules-changed') : events
  const lines = tellAction({ command, events: told, before, world }).map((sentence) => ({
    ...sentence,
    rolls: rolls.filter(({ who }) => who === sentence.who),
  }))
  const xp = sum(eventsOf(events, 'spell-received'), (spell) => spell.xp)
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
    xp,
    lines,
  }
}

/** A downtime's dice are in its report instead. */
function rollViews({ rolls, command }: ActionRecord): RollView[] {
  if (command.type === 'downtime') return []
  return rolls.map((roll, index) => ({
    ...roll,
    ...rangeOf(roll.dice),
    index,
    verdict: PASS_OR_FAIL.includes(roll.name),
  }))
}

export function logPage(campaign: Campaign, before: number, limit: number): EntryView[] {
  const { timeline } = campaign
  const end = timeline.countBefore(({ id }) => id >= before)
  return timeline.entries
    .slice(Math.max(0, end - limit), end)
    .map((entry) => entryView(campaign, entry))
    .reverse()
}
