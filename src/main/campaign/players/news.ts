import { causeOf, type CommandType } from '../../../shared/commands'
import type { News } from '../../../shared/players'
import type { Tone } from '../../../shared/views'
import { list } from '../../../shared/words'
import { eventsAbout } from '../../engine/events'
import type { Campaign } from '../campaign'
import type { Entry } from '../timeline'
import { phrasesOf } from './phrases'
import { detailOf, publicName } from './visibility'

/** What happens in the story. The GM's bookkeeping is no news. */
const NEWSWORTHY: readonly CommandType[] = [
  'start-session',
  'check',
  'advance',
  'care',
  'downtime',
  'level',
  'award',
  'scores',
  'cast',
  'finish-quest',
  'impose',
  'alter',
  'end-insanity',
  'oppose',
  'mark',
  'gauge-form',
  'final-state',
]

const GRAVEST_FIRST: readonly Tone[] = ['grave', 'bad', 'good']

/**
 * An entry as players may hear it, or null if it has nothing for them. Its lines are in the party's order:
 * that of its events could follow a secret one. `among` narrows it to some characters.
 */
export function newsOf(campaign: Campaign, entry: Entry, among?: ReadonlySet<string>): News | null {
  const { command, corrections, events } = entry.record
  if (!NEWSWORTHY.includes(command.type)) return null
  const named = 'who' in command ? [command.who].flat() : []
  const lines: News['lines'] = []
  let witnessed = false

  entry.world.party.forEach((after, place) => {
    const before = entry.before.party[place]
    const detail = among?.has(after.id) !== false && detailOf(campaign, after)
    if (!before || !detail) return
    witnessed ||= named.includes(after.id)
    const own = eventsAbout(events, after.id)
    const phrases = phrasesOf({
      campaign,
      detail,
      events: own,
      before,
      after,
      world: entry.world,
      corrected: !!corrections,
    })
    if (phrases.length === 0) return
    const name = publicName(campaign, after)
    lines.push({
      name,
      text: `${name} ${list([...new Set(phrases.map(({ text }) => text))])}.`,
      tone: GRAVEST_FIRST.find((grade) => phrases.some(({ tone }) => tone === grade)) ?? 'plain',
    })
  })

  const cause = (witnessed && campaign.annotations.on('entry', entry.id).revealed && causeOf(command)) || null
  return cause === null && lines.length === 0 ? null : { cause, lines }
}
