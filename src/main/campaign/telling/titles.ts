import type { Command, Healer } from '../../../shared/commands'
import { boxesOf, ladderWord } from '../../../shared/fudge'
import { INSANITIES } from '../../../shared/insanity'
import { needsCasterLevel, SPELLS } from '../../../shared/spells'
import { makeClock, makeDuration } from '../../../shared/time'
import { count, list, modifier } from '../../../shared/words'
import { kindOf } from '../../rules/gauges/gauge'
import { hoursIn } from '../../rules/sanity/downtime'
import { nameIn, type World } from '../../rules/world'
import type { Entry } from '../timeline'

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

/** Says what really happened, where that can differ from what was asked. */
export function titleOf({ id, record: { command, events }, before, world }: Entry): string {
  if (id === 0) return 'The campaign begins'
  const passed = makeDuration(world.clock - before.clock)
  if (command.type === 'advance') return `${passed} later`
  if (command.type !== 'downtime') return heading(command, before)
  const hours = hoursIn(events)
  return `Downtime of ${passed}${hours > 0 ? `, with ${count(hours, 'hour')} of therapy` : ''}`
}

/** What undo takes back, or redo does again. Undoing a change leaves the result that it changed. */
export function stepOf(entry: Entry): string {
  return (entry.amends ? 'Change to ' : '') + titleOf(entry)
}

/** The horror, or whatever else the GM gave as the reason. It is a secret until revealed. */
export function causeOf(command: Command): string {
  return ('cause' in command && command.cause) || ('creature' in command && command.creature) || ''
}

/** "Sanity check 1/1d6 for Tobren and Mirela: the well" */
export function intent(command: Command, world: World): string {
  if (command.type === 'advance')
    return `${heading(command, world)}, to ${makeClock(world.clock + command.seconds)}`
  const ids = 'who' in command ? [command.who].flat() : []
  const party = world.party.filter(({ presence }) => presence === 'present')
  const whole = ids.length > 2 && ids.length === party.length && party.every(({ id }) => ids.includes(id))
  const names = whole ? `the party (${ids.length})` : list(ids.map((id) => nameIn(world, id)))
  const cause = causeOf(command)
  return (
    heading(command, world) +
    (names && `${command.type === 'presence' ? ':' : ' for'} ${names}`) +
    (cause && `: ${cause}`)
  )
}
