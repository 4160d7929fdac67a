import { LIMITS } from '../../shared/limits'
import { HOUR, ROUND } from '../../shared/time'
import { sameName } from '../../shared/words'
import type { Mind } from '../rulesets/d20/state'
import type { Gauge } from '../rulesets/gauges/state'
import type { CharacterEvent, EventOf, GameEvent } from './events'
import type { Character, CharacterIn, World } from './world'

/** A world in the making. Its characters are replaced, never changed, so it shares them with the one before. */
export type Draft<W extends World = World> = W & { party: CharacterIn<W>[] }

export function draftOf<W extends World>(world: W): Draft<W> {
  return { ...world, party: [...world.party] }
}

/** Applies one outcome. No rule runs here, so a later change to a rule cannot rewrite history. */
export function evolve(world: Draft, event: GameEvent): void {
  world.clock = event.at
  switch (event.type) {
    case 'time-passed':
    case 'therapy-day':
    case 'replayed':
      return
    case 'session-began':
    case 'session-ended':
      world.session = { number: event.number, open: event.type === 'session-began' }
      return
    case 'rules-changed':
      world.rules = { ...world.rules, ...event.rules }
      return
    case 'outsider-met':
      world.outsiders = [
        event.outsider,
        ...world.outsiders.filter(({ name }) => !sameName(name, event.outsider.name)),
      ]
      return
    case 'gauge-defined':
      world.gaugeKinds = upsert(
        world.gaugeKinds,
        ({ id }) => id === event.kind.id,
        () => event.kind,
      )
      return
    case 'gauge-withdrawn':
      world.gaugeKinds = world.gaugeKinds.map((kind) =>
        kind.id === event.kind ? { ...kind, removed: true } : kind,
      )
      return
    case 'joined':
      if (world.party.length >= LIMITS.characters)
        throw new Error('The party is larger than any campaign’s can be.')
      world.party.push({
        id: event.who,
        ...event.sheet,
        notes: event.notes,
        presence: 'present',
        standIn: null,
        mind: null,
        gauges: [],
      })
      return
    default: {
      const place = world.party.findIndex(({ id }) => id === event.who)
      const character = world.party[place]
      if (!character) throw new Error('An event concerns a character who is not in the campaign.')
      world.party[place] = evolveCharacter(character, event)
    }
  }
}

function evolveCharacter(character: Character, event: CharacterEvent): Character {
  switch (event.type) {
    case 'edited':
      return { ...character, ...event.changes }
    case 'presence-changed':
      return { ...character, presence: event.presence, standIn: event.standIn, standInWas: event.standInWas }
    case 'mind-entered':
      return { ...character, mind: newMind(event) }
    case 'gauge-set': {
      const resize = (old?: Gauge): Gauge => ({
        kind: event.kind,
        marks: 0,
        final: false,
        form: null,
        ...old,
        ...event.size,
      })
      return { ...character, gauges: upsert(character.gauges, ({ kind }) => kind === event.kind, resize) }
    }
    case 'gauge-removed':
      return { ...character, gauges: character.gauges.filter(({ kind }) => kind !== event.kind) }
    case 'marked':
      return withGauge(character, event.kind, { marks: event.marks })
    case 'gauge-form-set':
      return withGauge(character, event.kind, { form: event.form })
    case 'final-state-set':
      return withGauge(character, event.kind, { final: event.declared })
    default: {
      const mind = character.mind && evolveMind(character.mind, event)
      return mind === character.mind ? character : { ...character, mind }
    }
  }
}

function evolveMind(mind: Mind, event: CharacterEvent): Mind {
  switch (event.type) {
    case 'sanity-changed':
      return {
        ...mind,
        sanity: event.sanity,
        given: event.by === 'gm' && !event.derived ? event.sanity : mind.given,
        tally: event.tallied ? tallied(mind.tally, event.at, -event.change) : mind.tally,
        nextBeat: event.by === 'slide' ? event.at + ROUND : mind.nextBeat,
      }
    case 'scores-changed':
      return { ...mind, scores: event.scores, starting: event.starting }
    case 'habituated':
      return { ...mind, habituation: event.habituation }
    case 'loss-held':
      return { ...mind, held: mind.held + event.points }
    case 'tally-filled':
      return { ...mind, tally: [] }
    case 'tally-corrected':
      return { ...mind, tally: [{ at: event.at, points: event.points }] }
    case 'insanity-began': {
      const insanities = [...mind.insanities, event.insanity]
      return event.insanity.kind === 'permanent'
        ? { ...mind, insanities, nextBeat: null, held: 0 }
        : { ...mind, insanities }
    }
    case 'insanity-altered':
      return {
        ...mind,
        insanities: mind.insanities.map((old) => (old.id === event.insanity.id ? event.insanity : old)),
      }
    case 'insanity-ended':
      return { ...mind, insanities: mind.insanities.filter(({ id }) => id !== event.insanity.id) }
    case 'slide-began':
      return { ...mind, nextBeat: event.at + ROUND }
    case 'slide-stopped':
      return { ...mind, nextBeat: null }
    case 'ward-began':
      return { ...mind, [event.ward]: event.until }
    case 'ward-ended':
      return event.ward === 'calm' ? { ...mind, calm: null } : { ...mind, blank: null, held: 0 }
    case 'atoned': {
      const { quest: name, points } = event
      const quests =
        name === null
          ? mind.quests
          : upsert(
              mind.quests,
              (quest) => quest.name === name,
              (old) => ({ name, points: (old?.points ?? 0) + points }),
            )
      return { ...mind, atoned: [...mind.atoned, ...event.losses], quests }
    }
    case 'quest-finished':
      return { ...mind, quests: mind.quests.filter(({ name }) => name !== event.quest) }
    default:
      return mind
  }
}

function newMind({ scores, starting, sanity, sanityGiven }: EventOf<'mind-entered'>): Mind {
  const nothing = { tally: [], insanities: [], nextBeat: null, calm: null, blank: null, held: 0 }
  return {
    scores,
    starting,
    sanity,
    given: sanityGiven ? sanity : null,
    ...nothing,
    quests: [],
    atoned: [],
    habituation: [],
  }
}

/** Old losses are dropped and those of one moment are merged, so the tally stays short whatever the clock does. */
function tallied(tally: Mind['tally'], at: number, points: number): Mind['tally'] {
  const recent = tally.filter((loss) => at - loss.at < HOUR)
  return upsert(
    recent,
    (loss) => loss.at === at,
    (old) => ({ at, points: (old?.points ?? 0) + points }),
  )
}

function withGauge(character: Character, kind: string, changes: Partial<Gauge>): Character {
  return {
    ...character,
    gauges: character.gauges.map((gauge) => (gauge.kind === kind ? { ...gauge, ...changes } : gauge)),
  }
}

function upsert<T>(items: readonly T[], matches: (item: T) => boolean, make: (old?: T) => T): T[] {
  const place = items.findIndex(matches)
  return place < 0 ? [...items, make()] : items.with(place, make(items[place]))
}
