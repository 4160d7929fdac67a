import type { Sheet } from '../../../shared/commands'
import { boxesOf, GAUGE_LEVELS, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import {
  EFFECTS,
  INSANITIES,
  isTemporary,
  nameOf,
  type Insanity,
  type InsanityKind,
} from '../../../shared/rulesets/d20/insanity'
import { CARE_DC } from '../../../shared/rulesets/d20/healing'
import { SPELLS } from '../../../shared/rulesets/d20/spells'
import { makeDuration } from '../../../shared/time'
import type { Tone, Topic } from '../../../shared/views'
import { count, keysOf, list, signed } from '../../../shared/words'
import type { CharacterEvent, EventOf, SanitySource } from '../../engine/events'
import { findGauge, kindOf, levelName, levelOf } from '../../rulesets/gauges/rules/gauge'
import { findCharacter, nameIn, requireCharacter, type World } from '../../engine/world'

/** Words that follow a character's name. They hold secrets, and are for the GM alone. */
export interface Phrase {
  text: string
  tone: Tone
  topic: Topic | null
}

const say = (text: string, tone: Tone = 'plain', topic: Topic | null = null): Phrase => ({
  text,
  tone,
  topic,
})

export const INSANITY_TOPICS: Record<InsanityKind, Topic> = {
  short: 'temporary',
  long: 'temporary',
  indefinite: 'indefinite',
  permanent: 'slide',
}

const WARDS = { calm: 'calm emotions', blank: 'mind blank' }
const PRESENCE = { present: 'is with the party', away: 'is away', benched: 'is benched', retired: 'retires' }
const SPARED = {
  'no-loss': 'loses nothing',
  'mind-blank': 'is shielded by mind blank',
  permanent: 'is past all further harm',
}
const SHEET: Record<keyof Sheet, string> = {
  name: 'name',
  player: 'player',
  level: 'level',
  healRanks: 'Heal ranks',
  healBonus: 'Heal bonus',
  substitute: 'substitute ability',
  traits: 'traits',
}

/** Null for an event that another one tells. */
export function phrase(event: CharacterEvent, world: World, before?: World): Phrase | null {
  switch (event.type) {
    case 'joined':
      return say('joins the party')
    case 'edited':
      return edited(event.changes)
    case 'presence-changed':
      return say(
        PRESENCE[event.presence] +
          (event.standIn ? `, with ${nameIn(world, event.standIn)} standing in` : ''),
      )
    case 'mind-entered':
      return say(`has ${signed(event.sanity)} Sanity`, 'plain', 'scores')
    case 'scores-changed':
      return say(rescored(event, before), 'plain', 'scores')
    case 'checked':
      return say(
        `${event.passed ? 'passes' : 'fails'} (${event.roll === null ? '' : `${event.roll} `}against ${signed(event.target)})`,
        'plain',
        'checks',
      )
    case 'spared':
      return say(SPARED[event.by], 'plain', event.by === 'mind-blank' ? 'spells' : 'checks')
    case 'softened':
      return event.by === 'gm'
        ? say(`has a loss of ${event.from} overruled`)
        : say(`is spared ${event.from - event.to} by ${event.by}`, 'plain', 'house-rules')
    case 'loss-held':
      return say(`will lose ${event.points} when mind blank ends`, 'bad', 'spells')
    case 'sanity-changed':
      if (event.by === 'maximum' && event.change > 0)
        return say(`is left at the point of no return (${signed(event.sanity)})`, 'grave', 'slide')
      return SANITY[event.by](Math.abs(event.change), signed(event.sanity))
    case 'shock-withstood':
      return say('withstands the shock (the memory may be hazy)', 'bad', 'temporary')
    case 'tally-filled':
      return say(
        event.already
          ? 'reaches breaking point again (already indefinitely insane)'
          : 'reaches breaking point',
        'bad',
        'indefinite',
      )
    case 'tally-corrected':
      return say(`has the hour’s tally set to ${event.points}`, 'plain', 'indefinite')
    case 'vetoed':
      return say(`is spared ${event.insanity} insanity by the GM`)
    case 'insanity-began':
      return began(event.insanity)
    case 'insanity-altered': {
      const { endsAt, kind } = event.insanity
      const left = endsAt === null ? '' : `, ${makeDuration(endsAt - event.at)} left`
      return say(`now has ${affliction(event.insanity, left)}`, 'plain', INSANITY_TOPICS[kind])
    }
    case 'insanity-ended':
      return say(`comes out of ${affliction(event.insanity)}`, 'good', INSANITY_TOPICS[event.insanity.kind])
    case 'slide-began':
      return say('is sliding', 'grave', 'slide')
    case 'slide-stopped':
      return say('stops sliding', 'good', 'slide')
    case 'cared-for': {
      const total = event.roll === null ? '' : ` (${signed(event.roll + event.bonus)} against DC ${CARE_DC})`
      return say(
        `${event.passed ? 'responds' : 'does not respond'} to ${event.healer}${total}`,
        event.passed ? 'good' : 'bad',
        'recovery',
      )
    }
    case 'spell-received':
      return say(
        `receives ${SPELLS[event.spell].name.toLowerCase()}${event.xp > 0 ? ` (${signed(event.xp)} XP)` : ''}`,
        'plain',
        'spells',
      )
    case 'ward-began':
      return say(
        `is ${event.ward === 'calm' ? 'calmed' : 'shielded'} for ${makeDuration(event.until - event.at)}`,
        'good',
        'spells',
      )
    case 'ward-ended':
      return say(`is no longer under ${WARDS[event.ward]}`, 'plain', 'spells')
    case 'atoned':
      return event.quest === null
        ? null
        : say(`will regain ${event.points} once the quest is done`, 'plain', 'spells')
    case 'quest-finished':
      return say(`finishes the quest “${event.quest}”`, 'good', 'spells')
    case 'habituated':
    case 'treated':
      return null
    default:
      return { ...gaugePhrase(event, world, before), topic: 'gauges' }
  }
}

const regains = (topic: Topic) => (points: number, now: string) =>
  say(`regains ${points} (now ${now})`, 'good', topic)

const SANITY: Record<SanitySource, (points: number, now: string) => Phrase> = {
  horror: (points) => say(`loses ${points}`, 'bad', 'checks'),
  held: (points) => say(`loses the ${points} that it held back`, 'bad', 'spells'),
  slide: (_, now) => say(`slides to ${now}`, 'grave', 'slide'),
  relapse: (points) =>
    say(`loses ${points} to ${points === 1 ? 'a relapse' : 'relapses'}`, 'bad', 'recovery'),
  maximum: (_, now) => say(`falls with the maximum to ${now}`, 'bad', 'scores'),
  level: regains('recovery'),
  award: regains('recovery'),
  therapy: (points) => say(`regains ${points}`, 'good', 'recovery'),
  care: () => say('is brought back to 0', 'good', 'recovery'),
  spell: regains('spells'),
  atonement: regains('spells'),
  gm: (_, now) => say(`has Sanity set to ${now}`),
}

function edited(changes: Partial<Sheet>): Phrase | null {
  const fields = keysOf(SHEET).filter((field) => field in changes)
  if (fields.length === 0) return null
  if (fields.length === 1 && changes.level !== undefined) return say(`is now level ${changes.level}`)
  if (fields.length === 1 && changes.traits?.length) {
    return say(`now has ${list(changes.traits.map(({ name, level }) => `${ladderWord(level)} ${name}`))}`)
  }
  return say(`has their ${list(fields.map((field) => SHEET[field]))} changed`)
}

function rescored(event: EventOf<'scores-changed'>, before?: World): string {
  const old = before && findCharacter(before, event.who)?.mind
  const changed = !old || keysOf(old.scores).some((score) => old.scores[score] !== event.scores[score])
  if (changed) return `now has ${scores(event)}`
  return old.starting === event.starting
    ? `still has ${scores(event)}`
    : `has starting Sanity set to ${event.starting}`
}

function scores({ scores: { base, drain, damage, boost, cut } }: EventOf<'scores-changed'>): string {
  const rest = Object.entries({ drain, damage, boost, 'maximum cut by': cut }).filter(
    ([, points]) => points > 0,
  )
  return `Wisdom ${base}${rest.length > 0 ? ` (${rest.map((part) => part.join(' ')).join(', ')})` : ''}`
}

function began(insanity: Insanity): Phrase {
  const { kind, effect, beganAt, endsAt } = insanity
  if (effect === null || endsAt === null)
    return say('is permanently insane (the GM’s to play)', 'grave', 'slide')
  return say(`${EFFECTS[effect].does} for ${makeDuration(endsAt - beganAt)}`, 'grave', INSANITY_TOPICS[kind])
}

/** "a short episode (fleeing)", "indefinite insanity (mood disorder)" */
function affliction(insanity: Insanity, more = ''): string {
  const kind = (isTemporary(insanity) ? 'a ' : '') + INSANITIES[insanity.kind].name.toLowerCase()
  return insanity.effect ? `${kind} (${nameOf(insanity).toLowerCase()}${more})` : kind
}

function gaugePhrase(event: Extract<CharacterEvent, { kind: string }>, world: World, before?: World): Phrase {
  const kind = kindOf(world, event.kind)
  switch (event.type) {
    case 'gauge-set': {
      const size = `gets ${count(event.size.boxes, 'box', 'boxes')} a level on the ${kind.name} gauge`
      const character = before && findCharacter(before, event.who)
      const old = character && findGauge(character, event.kind)
      if (!old || old.final) return say(size)
      const [from, level] = [levelOf(old), levelOf({ ...old, ...event.size })]
      if (level === from) return say(size)
      const tone = level < from ? 'good' : level >= 4 ? 'grave' : 'bad'
      return say(`${size} (was ${levelName(kind, from)}, now ${levelName(kind, level)})`, tone)
    }
    case 'gauge-removed':
      return say(`no longer has the ${kind.name} gauge`)
    case 'opposed':
      return say(opposed(event))
    case 'marked': {
      const { change, level, from } = event
      const boxes = boxesOf(kind.name, Math.abs(change))
      if (findGauge(requireCharacter(world, event.who), event.kind)?.final)
        return say(`${change < 0 ? 'erases' : 'marks'} ${boxes} (still ${kind.final})`, 'grave')
      const state = `${level === from ? 'still' : 'now'} ${levelName(kind, level)}`
      if (change < 0) return say(`erases ${boxes} (${state})`, 'good')
      const worst = level === GAUGE_LEVELS
      const seizure =
        level === from ? ': this may bring another' : ': emergency treatment and full rest are needed'
      return say(
        `marks ${boxes} (${state}${worst && kind.crisis === 'seizure' ? seizure : ''})`,
        level >= 4 ? 'grave' : 'bad',
      )
    }
    case 'gauge-form-set':
      return event.form
        ? say(EFFECTS[event.form.effect].does, 'grave')
        : say('is free of their disorder', 'good')
    case 'final-state-set':
      return event.declared
        ? say(`reaches the final state: ${kind.final}`, 'grave')
        : say(`comes back from the final state (${kind.final})`, 'good')
  }
}

/** The sum spelled out: "loses with Fair against Great (margin 2 + offence 3 − defence 1 = 4)" */
function opposed({ opponent, resist, offence, defence, marks }: EventOf<'opposed'>): string {
  const margin = opponent - resist
  const sides = `with ${ladderWord(resist)} against ${ladderWord(opponent)}`
  if (margin <= 0) return `holds firm ${sides}`
  const terms = `${offence ? ` + offence ${signed(offence)}` : ''}${defence ? ` − defence ${signed(defence)}` : ''}`
  return `loses ${sides} (margin ${margin}${terms && `${terms} ${marks > 0 ? `= ${marks}` : 'leaves nothing'}`})`
}
