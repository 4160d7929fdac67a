import type { Command, Healer } from '../../../shared/commands'
import { boxesOf, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import { INSANITIES } from '../../../shared/rulesets/d20/insanity'
import { needsCasterLevel, SPELLS } from '../../../shared/rulesets/d20/spells'
import { makeClock, makeDuration } from '../../../shared/time'
import { capital, count, list, modifier } from '../../../shared/words'
import { eventsOf, type GameEvent } from '../../engine/events'
import { kindOf } from '../../rulesets/gauges/rules/gauge'
import { hoursIn } from '../../rulesets/d20/rules/downtime'
import { nameIn, type World } from '../../engine/world'
import type { Entry } from '../timeline'
import type { Deed } from './action'

const PRESENCE = { present: 'Back with the party', away: 'Away', benched: 'Benched', retired: 'Retired' }

/** A heading for a command. `world` is the one before it. */
function heading(command: Command, world: World): string {
  const gauge = (kind: string): string => kindOf(world, kind).name
  switch (command.type) {
    case 'join':
      return command.party.length === 1 ? 'New character' : `${command.party.length} new characters`
    case 'edit':
      return 'Character edited'
    case 'presence':
      return PRESENCE[command.presence]
    case 'start-session':
      return command.after > 0 ? `New session, ${makeDuration(command.after)} later` : 'New session'
    case 'end-session':
      return `End of session ${world.session.number}`
    case 'house-rules':
      return 'House rules'
    case 'check':
      return command.loss.includes('/') ? `Sanity check ${command.loss}` : `Loss of ${command.loss}, no check`
    case 'advance':
      return `Advance ${makeDuration(command.seconds)}`
    case 'care':
      return `${command.aim === 'stabilise' ? 'Stabilising' : 'Immediate care'} by ${healerName(command.healer, world)}`
    case 'downtime':
      return command.days === 'restored'
        ? 'Downtime until restored'
        : `Downtime of ${count(command.days, 'day')}`
    case 'level':
      return 'New level'
    case 'award':
      return `Story award of ${command.points}`
    case 'scores':
      return 'Wisdom and maximum'
    case 'cast':
      return (
        SPELLS[command.spell].name +
        (needsCasterLevel(SPELLS[command.spell]) ? ` at caster level ${command.casterLevel}` : '')
      )
    case 'finish-quest':
      return 'Quest finished'
    case 'impose':
      return `${INSANITIES[command.kind].name} imposed`
    case 'alter':
      return 'Insanity changed'
    case 'end-insanity':
      return 'Insanity ended'
    case 'correct':
      return 'Correction'
    case 'reset-habituation':
      return 'Habituation reset'
    case 'gauge':
      return `${gauge(command.kind)} gauge set`
    case 'remove-gauge':
      return `${gauge(command.kind)} gauge taken away`
    case 'define-gauge':
      return `${command.kind.name} gauge defined`
    case 'remove-gauge-kind':
      return `${gauge(command.kind)} gauge removed`
    case 'oppose':
      return `${command.power ? 'Psychic power' : gauge(command.kind)} against ${ladderWord(command.opponent)}${command.offence ? `, offence ${modifier(command.offence)}` : ''}`
    case 'mark':
      return `${boxesOf(gauge(command.kind), Math.abs(command.boxes))} ${command.boxes < 0 ? 'erased' : 'marked'}`
    case 'gauge-form':
      return 'Form of insanity'
    case 'final-state':
      return `${gauge(command.kind)}: final state ${command.declared ? 'declared' : 'reversed'}`
  }
}

function healerName(healer: Healer, world: World): string {
  return typeof healer === 'string' ? nameIn(world, healer) : healer.name
}

/** "3", or "up to 3" where it was less for some. */
function atMost(amounts: number[], words: (most: number) => string = String): string {
  const most = Math.max(...amounts)
  return (amounts.every((amount) => amount === most) ? '' : 'up to ') + words(most)
}

function changesNothing(event: GameEvent): boolean {
  return (
    event.type === 'session-ended' || (event.type === 'edited' && Object.keys(event.changes).length === 0)
  )
}

/** A heading for what really happened, which can be less than was asked. */
function outcome({ command, events, before, world }: Deed): string {
  const passed = makeDuration(world.clock - before.clock)
  switch (command.type) {
    case 'advance':
      return `${passed} later`
    case 'start-session':
      return heading({ ...command, after: world.clock - before.clock }, before)
    case 'end-session':
      return heading(command, before)
    case 'downtime': {
      const hours = hoursIn(events)
      return `Downtime of ${passed}${hours > 0 ? `, with ${count(hours, 'hour')} of therapy` : ''}`
    }
    case 'award': {
      const gains = eventsOf(events, 'sanity-changed')
        .filter(({ by }) => by === 'award')
        .map(({ change }) => change)
      return gains.length > 0 ? `Story award of ${atMost(gains)}` : 'Story award, with nothing regained'
    }
    case 'mark': {
      const { name } = kindOf(before, command.kind)
      const changes = eventsOf(events, 'marked').map(({ change }) => Math.abs(change))
      const boxes = changes.length > 0 ? atMost(changes, (most) => boxesOf(name, most)) : `no ${name} boxes`
      return capital(`${boxes} ${command.boxes < 0 ? 'erased' : 'marked'}`)
    }
    case 'alter':
      return eventsOf(events, 'insanity-ended').length > 0 ? 'Insanity ended' : heading(command, before)
    default:
      return events.every(changesNothing) ? 'No change' : heading(command, before)
  }
}

export function titleOf({ id, record: { command, events }, before, world }: Entry): string {
  return id === 0 ? 'The campaign begins' : outcome({ command, events, before, world })
}

/** What undo takes back, or redo does again. Undoing a change leaves the result that it changed. */
export function stepOf(entry: Entry): string {
  if (entry.replay) return 'Results played again'
  return (entry.amends ? 'Change to ' : '') + titleOf(entry)
}

/** The horror, or whatever else the GM gave as the reason. It is a secret until revealed. */
export function causeOf(command: Command): string {
  return ('cause' in command && command.cause) || ('creature' in command && command.creature) || ''
}

/** "Sanity check 1/1d6 for Tobren and Mirela: the well". Given the `deed`, an amount is the real one. */
export function intent(command: Command, world: World, deed?: Deed): string {
  if (command.type === 'advance')
    return `${heading(command, world)}, to ${makeClock(world.clock + command.seconds)}`
  const ids = 'who' in command ? [command.who].flat() : []
  const party = world.party.filter(({ presence }) => presence === 'present')
  const whole = ids.length > 2 && ids.length === party.length && party.every(({ id }) => ids.includes(id))
  const names = whole ? `the party (${ids.length})` : list(ids.map((id) => nameIn(world, id)))
  const cause = causeOf(command)
  return (
    (deed && (command.type === 'award' || command.type === 'mark')
      ? outcome(deed)
      : heading(command, world)) +
    (names && `${command.type === 'presence' ? ':' : ' for'} ${names}`) +
    (cause && `: ${cause}`)
  )
}
