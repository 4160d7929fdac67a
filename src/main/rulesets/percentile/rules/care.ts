import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { MOST_MONTHS, type CareOutcome } from '../../../../shared/rulesets/percentile/care'
import type { Patient } from '../../../../shared/rulesets/percentile/commands'
import { DAY } from '../../../../shared/time'
import { runClock } from '../../../engine/clock'
import { eligible, whyOutOfStory } from '../../../engine/party'
import { rollUnder } from '../../../engine/rolling'
import { psycheOf, type PercentileTurn } from '../state'
import { changeSanity, end, requireReachable } from './points'
import { fumblesFrom, suffers } from './thresholds'

export const MONTH = 30 * DAY
const SETBACK_FROM = 96

export function care(turn: PercentileTurn, { months, patients }: CommandOf<'percentile/care'>): void {
  patients.forEach(({ who }, place) => {
    requireReachable(turn, who, `patients.${place}`)
    eligible(turn, [who], 'retired', whyOutOfStory)
  })
  const curable = (): boolean =>
    patients.some(({ who, setting }) => setting !== 'analysis' && suffers(psycheOf(turn, who), 'indefinite'))
  if (months === 'cured' && !curable())
    refuse('nothing-to-cure', 'Nobody in private care or an institution is indefinitely insane.', 'months')

  const start = turn.world.clock
  const latest = new Map<string, CareOutcome>()
  for (let month = 0; months === 'cured' ? month < MOST_MONTHS && curable() : month < months; month++) {
    runClock(turn, turn.world.clock + MONTH)
    for (const patient of patients) {
      const { who, setting } = patient
      const setBack = latest.get(who) === 'setback'
      if (suffers(psycheOf(turn, who), 'permanent') || (setBack && setting === 'analysis')) continue
      if (setBack) turn.emit({ type: 'percentile/treated', who, outcome: 'lost', roll: null })
      latest.set(who, setBack ? 'lost' : treat(turn, patient))
    }
  }
  turn.emit({ type: 'time-passed', seconds: turn.world.clock - start, stopped: false })
}

function treat(turn: PercentileTurn, patient: Patient): CareOutcome {
  const { who, setting } = patient
  const roll = turn.roll(who, 'percentile/care', '1d100')
  const outcome = outcomeOf(patient, roll)
  turn.emit({ type: 'percentile/treated', who, outcome, roll })
  if (outcome === 'setback') changeSanity(turn, who, -turn.roll(who, 'loss', '1d6'), 'setback')
  if (outcome !== 'gain') return outcome

  changeSanity(turn, who, turn.roll(who, 'gain', '1d3'), 'care')
  const psyche = psycheOf(turn, who)
  if (
    setting !== 'analysis' &&
    suffers(psyche, 'indefinite') &&
    rollUnder(turn, who, 'check', psyche.sanity).passed
  )
    end(turn, who, 'care', ({ kind }) => kind === 'indefinite')
  return outcome
}

function outcomeOf(patient: Patient, roll: number): CareOutcome {
  if (roll >= (patient.setting === 'analysis' ? fumblesFrom(patient.chance) : SETBACK_FROM)) return 'setback'
  return patient.setting === 'private' || roll <= patient.chance ? 'gain' : 'nothing'
}
