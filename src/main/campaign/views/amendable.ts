import type { Condition } from '../../../shared/conditions'
import { DECLINED, type ChoiceView } from '../../../shared/rolls'
import { DAY } from '../../../shared/time'
import type { Amendable, Choices, Offer } from '../../../shared/views'
import { eventsAbout, type GameEvent } from '../../engine/events'
import { RULESETS } from '../../rulesets'
import { amendable, choicesIn } from '../amending'
import type { Campaign } from '../campaign'
import { RULEBOOK } from '../rulebook'
import type { Entry, Timeline } from '../timeline'
import { worded } from '../wording'

export function amendableView(campaign: Campaign): Amendable | null {
  const entry = amendable(campaign)
  if (!entry) return null
  const { record, before } = entry
  const { command, events } = record
  const began = events.some(({ type }) => type === 'session-began')
  const choices = choicesIn(campaign, entry)
  return {
    entry: entry.id,
    asksTime:
      began &&
      before.session.number > 0 &&
      !('after' in command) &&
      gapBefore(campaign.timeline, record.session, before.clock) === 0,
    characters: entry.world.party.flatMap(({ id }) => {
      const own = eventsAbout(events, id)
      if (own.length === 0) return []
      const character = choicesFor(campaign, id, own, entry)
      const offers = choices.filter(({ who }) => who === id).flatMap(offersIn)
      return { ...character, offers: [...offers, ...character.offers] }
    }),
  }
}

function choicesFor(campaign: Campaign, who: string, events: GameEvent[], entry: Entry): Choices {
  const [loss = null] = events.flatMap((event) => RULEBOOK.event(event).loss?.(event) ?? [])
  const vetoable = loss !== null || RULEBOOK.command(entry.record.command).vetoable
  const changes = vetoable ? events.flatMap((event) => RULEBOOK.conditionIn(event, entry.world) ?? []) : []
  const result = { who, events, loss, worded: (condition: Condition) => worded(campaign, who, condition) }
  return {
    who,
    loss,
    ruling: entry.record.rulings?.[who] ?? {},
    conditions: changes.flatMap(({ change, condition: { id, name, severity, veto, effect, table } }) =>
      change !== 'ended' && severity
        ? { id, name, severity, veto: veto ?? severity, effect, table: (effect && table) ?? null }
        : [],
    ),
    offers: RULESETS.flatMap(({ views }) => views.offers?.(result, entry) ?? []),
  }
}

/** A declined choice presses its options on the GM. One that was taken can be changed or taken back. */
function offersIn({ index, label: group, options, value: taken }: ChoiceView): Offer[] {
  const answers = options.map((option) => ({ ...option, label: `${group}: ${option.label}` }))
  return [...answers, { value: DECLINED, label: `${group}: take it back`, detail: '' }]
    .filter(({ value }) => value !== taken)
    .map(({ value, label, detail }) => ({
      group,
      label,
      ...(detail && { detail }),
      pressing: taken === DECLINED,
      amendment: { change: 'roll', index, value },
    }))
}

/** The game time let pass ahead of a session, up to `clock`: since the one before, or as days that closed it. */
export function gapBefore(timeline: Timeline, session: number, clock: number): number {
  const end = timeline.countBefore(({ record }) => record.session >= session)
  const last = timeline.entries
    .slice(Math.max(0, end - 2), end)
    .findLast(({ record }) => record.command.type !== 'end-session')
  if (!last) return 0
  const { record, before, world } = last
  const closing = !('after' in record.command) && world.clock - before.clock >= DAY
  return clock - (closing ? before : world).clock
}
