import { causeOf, subjectsOf } from '../../../shared/commands'
import { isHere } from '../../../shared/party'
import type { News, PublicPhrase } from '../../../shared/players'
import { TONES } from '../../../shared/views'
import { list } from '../../../shared/words'
import { eventsAbout, type Audience } from '../../engine/events'
import { measuresOf } from '../../rulesets'
import type { Campaign } from '../campaign'
import type { Change } from '../measures/measure'
import { RULEBOOK } from '../rulebook'
import type { Entry } from '../timeline'
import { detailOf, isTold, publicName, shows } from './visibility'

/**
 * An entry as players may hear it, or null if it has nothing for them. Its lines are in the party's order:
 * that of its events could follow a secret one. `among` narrows it to some characters, and a `viewer`
 * hears their own part at their own level.
 */
export function newsOf(
  campaign: Campaign,
  entry: Entry,
  among?: ReadonlySet<string>,
  viewer?: string,
): News | null {
  const { command, corrections, events } = entry.record
  if (!RULEBOOK.command(command).news) return null
  const named = subjectsOf(command)
  const lines: News['lines'] = []
  let witnessed = false

  entry.world.party.forEach((after, place) => {
    const before = entry.before.party[place]
    const detail = among?.has(after.id) !== false && detailOf(campaign, after, viewer)
    if (!before || !isHere(before) || !detail) return
    witnessed ||= named.includes(after.id)
    const change = { events: eventsAbout(events, after.id), before, after, corrected: !!corrections }
    const phrases = phrasesOf(change, {
      detail,
      before,
      world: entry.world,
      shows: (condition) =>
        shows(campaign, condition) || (after.id === viewer && isTold(campaign, condition)),
    })
    if (phrases.length === 0) return
    const name = publicName(campaign, after)
    lines.push({
      name,
      text: `${name} ${list([...new Set(phrases.map(({ text }) => text))])}.`,
      tone: TONES.findLast((grade) => phrases.some(({ tone }) => tone === grade)) ?? 'plain',
    })
  })

  const cause = (witnessed && campaign.annotations.on('entry', entry.id).revealed && causeOf(command)) || null
  return cause === null && lines.length === 0 ? null : { cause, lines }
}

/** Only what an event or a measure declares for the players is ever told. */
function phrasesOf(change: Change, audience: Audience): PublicPhrase[] {
  const { detail, world } = audience
  const { events, after } = change
  const measures = measuresOf([after], world).flatMap(({ players }) => players ?? [])
  const said: PublicPhrase[] = []
  if (detail === 'numbers') {
    said.push(...events.flatMap((event) => RULEBOOK.event(event).players?.roll?.(event, world) ?? []))
    said.push(...measures.flatMap((measure) => measure.inNumbers(change)))
  }
  said.push(...events.flatMap((event) => RULEBOOK.event(event).players?.sign?.(event, audience) ?? []))
  return [...said, ...measures.flatMap((measure) => measure.inWords(change, said.length === 0))]
}
