import { sum } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { inStory } from '../../../../shared/party'
import { refuse } from '../../../../shared/result'
import type { TherapyGroup } from '../../../../shared/rulesets/d20/commands'
import { THERAPY_DC, THERAPY_LIMITS } from '../../../../shared/rulesets/d20/healing'
import { DAY } from '../../../../shared/time'
import { count, modifier, signed } from '../../../../shared/words'
import { runClock } from '../../../engine/clock'
import type { GameEvent } from '../../../engine/events'
import { whyOutOfStory } from '../../../engine/party'
import { eventsOf, type EventOf } from '../events'
import { minded, mindsInStory, type D20Turn, type Minded } from '../state'
import { engage, practitioner, unfit, unfitForLong } from './healers'
import { beyondHelp, fall, gain } from './points'
import { isSliding, suffers, therapyCap } from './thresholds'

const TOO_LONG = `One downtime can hold at most ${signed(THERAPY_LIMITS.treatments)} days of therapy, over all its patients. Run it in shorter spells.`

export function therapyOutcome(roll: number, bonus: number): EventOf<'treated'>['outcome'] {
  if (roll === 1) return 'relapse'
  return roll + bonus >= THERAPY_DC ? 'gain' : 'nothing'
}

export function needsTherapy(character: Minded): boolean {
  const { mind } = character
  return inStory(character) && mind.sanity < therapyCap(mind) && !suffers(mind, 'permanent')
}

export function hoursIn(events: readonly GameEvent[]): number {
  return sum(eventsOf(events, 'therapy-day'), ({ hours }) => hours)
}

function slider(turn: D20Turn): Minded | undefined {
  return mindsInStory(turn.world).find(({ mind }) => isSliding(mind))
}

export function downtime(turn: D20Turn, command: CommandOf<'downtime'>): void {
  const { days, until, groups, allowUnfit } = command
  const restored = (): boolean =>
    !groups.some(({ patients }) => patients.some((who) => needsTherapy(minded(turn, who))))
  arrange(turn, command)
  if (days === 'restored' && restored())
    refuse('restored', 'No patient has any Sanity to regain by therapy.', 'days')

  const start = turn.world.clock
  const most = days === 'restored' ? THERAPY_LIMITS.downtimeDays : days
  const limit = until ? daysToRecover(turn, until, most) : most
  let stopped = false
  let treatments = 0
  for (let day = 1; day <= limit && !stopped && !(days === 'restored' && restored()); day++) {
    const interrupted = runClock(turn, start + day * DAY)
    if (!interrupted) for (const group of groups) treatments += treat(turn, group, allowUnfit)
    if (treatments > THERAPY_LIMITS.treatments) refuse('too-long', TOO_LONG, 'days')
    stopped = slider(turn) !== undefined
  }
  turn.emit({ type: 'time-passed', seconds: turn.world.clock - start, stopped })
}

function daysToRecover(turn: D20Turn, who: string, most: number): number {
  const patient = minded(turn, who, 'until')
  const { name, mind } = patient
  const gone = whyOutOfStory(patient)
  if (gone) refuse('retired', gone, 'until')
  if (mind.insanities.length === 0) refuse('sane', `${name} has no insanity to recover from.`, 'until')
  if (suffers(mind, 'permanent'))
    refuse('no-timer', `${name} is permanently insane, and rest will not end that.`, 'until')
  const end = Math.max(...mind.insanities.map(({ endsAt }) => endsAt ?? 0))
  const days = Math.ceil((end - turn.world.clock) / DAY)
  if (days > most)
    refuse(
      'too-long',
      `${name} needs ${count(days, 'day')}, and this downtime can last ${signed(most)}.`,
      'until',
    )
  return days
}

/** Refuses a downtime that cannot begin. */
function arrange(turn: D20Turn, { days, groups, allowUnfit }: CommandOf<'downtime'>): void {
  const sliding = slider(turn)
  if (sliding) refuse('sliding', `${sliding.name} is sliding, and must be stabilised before anyone can rest.`)

  const leading = new Set<string>()
  const treated = new Set<string>()
  groups.forEach(({ healer, patients }, place) => {
    const [healerField, patientsField] = [`groups.${place}.healer`, `groups.${place}.patients`]
    const therapist = engage(turn, healer, 'therapy', patients, healerField)
    const { id, name, healBonus } = therapist
    if (leading.has(id)) refuse('two-groups', `${name} cannot lead two groups.`, healerField)
    leading.add(id)
    const ailing = unfitForLong(therapist)
    if (ailing && !allowUnfit) refuse('unfit-healer', ailing, healerField)
    if (days === 'restored' && therapyOutcome(20, healBonus) !== 'gain') {
      refuse(
        'hopeless',
        `With ${modifier(healBonus)}, ${name} can never reach DC ${THERAPY_DC}.`,
        healerField,
      )
    }
    for (const who of patients) {
      const patient = turn.character(who, patientsField)
      const lost = beyondHelp(patient)
      if (lost && (inStory(patient) || !patient.mind)) refuse('beyond-help', lost, patientsField)
      if (treated.has(who))
        refuse('two-therapists', `${patient.name} cannot have two therapists.`, patientsField)
      treated.add(who)
    }
  })
}

/** One therapist's day. Tells how many were treated. */
function treat(turn: D20Turn, group: TherapyGroup, allowUnfit = false): number {
  const therapist = practitioner(turn, group.healer, 'groups')
  const patients = group.patients.filter((who) => needsTherapy(minded(turn, who)))
  if (patients.length === 0 || (unfit(therapist) && !allowUnfit)) return 0

  const hours = turn.roll(therapist.id, 'hours', '1d4') + patients.length - 1
  turn.emit({ type: 'therapy-day', healer: therapist.name, hours })
  for (const who of patients) {
    const roll = turn.roll(who, 'heal', '1d20')
    const outcome = therapyOutcome(roll, therapist.healBonus)
    turn.emit({ type: 'treated', who, roll, bonus: therapist.healBonus, outcome })
    if (outcome === 'gain') gain(turn, who, 1, 'therapy')
    if (outcome === 'relapse') fall(turn, who, 1, 'relapse')
  }
  return patients.length
}
