import { sum } from '../../../shared/collections'
import { boxesOf, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import { EFFECTS, isTemporary, nameOf, type Insanity } from '../../../shared/rulesets/d20/insanity'
import { BANDS, type Band } from '../../../shared/players'
import { makeDuration } from '../../../shared/time'
import type { Tone } from '../../../shared/views'
import { signed } from '../../../shared/words'
import { eventsOf, type CharacterEvent } from '../../engine/events'
import { findGauge, kindOf, levelOf } from '../../rulesets/gauges/rules/gauge'
import type { Character, World } from '../../engine/world'
import type { Campaign } from '../campaign'
import { bandOf, knownGauge, shows } from './known'
import { isRevealed, type Detail } from './visibility'

/** What one action did to one character. */
export interface Change {
  campaign: Campaign
  detail: Detail
  events: CharacterEvent[]
  before: Character
  after: Character
  world: World
}

export type Phrase = [text: string, tone: Tone]

const FALLS_TO: Record<Exclude<Band, 'steady'>, Phrase> = {
  uneasy: ['grows uneasy', 'bad'],
  frayed: ['begins to fray', 'bad'],
  breaking: ['is close to breaking', 'bad'],
  slipping: ['is slipping away', 'grave'],
  lost: ['is lost to madness', 'grave'],
}

/**
 * The words that follow a character's name for the players. They share nothing with the GM's,
 * and an event that is not named here is never told.
 */
export function phrasesOf(change: Change): Phrase[] {
  const numbers = change.detail === 'numbers' ? [...change.events.flatMap(rolled), ...sums(change)] : []
  const signs = change.events.flatMap((event) => sign(event, change))
  const band = bandChange(change)
  const overshadowed = ([, tone]: Phrase): boolean => tone === 'bad' && numbers.length + signs.length > 0
  return [...numbers, ...signs, ...band.filter((phrase) => !overshadowed(phrase)), ...levelChanges(change)]
}

function rolled(event: CharacterEvent): Phrase[] {
  switch (event.type) {
    case 'checked': {
      const roll = event.roll === null ? '' : ` (${event.roll} against ${signed(event.target)})`
      return [[(event.passed ? 'passes' : 'fails') + roll, 'plain']]
    }
    case 'spared':
      return event.by === 'no-loss' ? [['loses nothing', 'plain']] : []
    case 'opposed': {
      const outcome = event.opponent > event.resist ? 'gives way' : 'holds firm'
      return [[`${outcome} (${ladderWord(event.resist)} against ${ladderWord(event.opponent)})`, 'plain']]
    }
    default:
      return []
  }
}

function sums({ events, world }: Change): Phrase[] {
  const points = sum(eventsOf(events, 'sanity-changed'), ({ change }) => change)
  const boxes = eventsOf(events, 'marked').map(({ kind, change }): Phrase => {
    const { name } = kindOf(world, kind)
    const amount = boxesOf(name, Math.abs(change))
    return change > 0 ? [`marks ${amount}`, 'bad'] : [`erases ${amount}`, 'good']
  })
  if (points === 0) return boxes
  return [points < 0 ? [`loses ${-points}`, 'bad'] : [`regains ${points}`, 'good'], ...boxes]
}

/** What anyone in the room would see. */
function sign(event: CharacterEvent, { campaign, detail, before }: Change): Phrase[] {
  const onset = ({ effect }: Pick<Insanity, 'effect'>, lasting = ''): Phrase[] =>
    effect ? [[EFFECTS[effect].does + lasting, 'grave']] : []

  switch (event.type) {
    case 'insanity-began': {
      const { insanity } = event
      if (!shows(campaign, insanity)) return []
      const seconds = detail === 'numbers' && isTemporary(insanity) && Number(insanity.endsAt) - event.at
      return onset(insanity, seconds ? ` for ${makeDuration(seconds)}` : '')
    }
    case 'insanity-altered': {
      const { insanity } = event
      const former = before.mind?.insanities.find(({ id }) => id === insanity.id)
      return shows(campaign, insanity) && former?.effect !== insanity.effect ? onset(insanity) : []
    }
    case 'insanity-ended': {
      if (!shows(campaign, event.insanity)) return []
      const what = isTemporary(event.insanity) ? 'an episode' : 'a long illness'
      return [[`comes out of ${what} (${nameOf(event.insanity).toLowerCase()})`, 'good']]
    }
    case 'gauge-form-set':
      return event.form && isRevealed(campaign, event.form) ? onset(event.form) : []
    case 'ward-began':
      return event.ward === 'calm' ? [['is calmed', 'good']] : []
    default:
      return []
  }
}

function bandChange({ before, after }: Change): Phrase[] {
  if (!before.mind || !after.mind) return []
  const [from, to] = [bandOf(before.mind), bandOf(after.mind)]
  if (from === to) return []
  if (to === 'steady') return [['is steady again', 'good']]
  if (BANDS.indexOf(to) > BANDS.indexOf(from)) return [FALLS_TO[to]]
  return [
    [from === 'slipping' || from === 'lost' ? 'is pulled back from the brink' : 'is on the mend', 'good'],
  ]
}

function levelChanges({ before, after, world }: Change): Phrase[] {
  return after.gauges.flatMap((gauge): Phrase[] => {
    const former = findGauge(before, gauge.kind)
    const depth = ({ final, ...rest }: typeof gauge): number => (final ? Infinity : levelOf(rest))
    if (!former || depth(former) === depth(gauge)) return []
    const { name, state } = knownGauge(gauge, world, 'words')
    const reached = after.gauges.length > 1 ? `${state} (${name})` : state
    if (depth(gauge) < depth(former)) return [[`recovers to ${reached}`, 'good']]
    return [[`sinks to ${reached}`, depth(gauge) >= 4 ? 'grave' : 'bad']]
  })
}
