import type { TherapyGroup } from '../../../../shared/rulesets/d20/commands'
import { THERAPY_LIMITS } from '../../../../shared/rulesets/d20/healing'
import type { TherapyOdds } from '../../../../shared/rulesets/d20/odds'
import { findCharacter } from '../../../engine/world'
import { needsTherapy, therapyOutcome } from '../rules/downtime'
import { beyondHelp } from '../rules/points'
import { therapyCap } from '../rules/thresholds'
import { hasMind, type D20World, type Minded } from '../state'

const D20 = Array.from({ length: 20 }, (_, face) => face + 1)

export function therapyOdds(world: D20World, { healer, patients }: TherapyGroup): TherapyOdds[] {
  const therapist = typeof healer === 'string' ? findCharacter(world, healer) : healer
  return patients.flatMap((who) => {
    const patient = findCharacter(world, who)
    const treatable =
      therapist && patient && patient !== therapist && hasMind(patient) && !beyondHelp(patient)
    return treatable ? course(patient, therapist.healBonus) : []
  })
}

/**
 * Recovery is a series of climbs by one point. A relapse during one means making the climb below it again,
 * so each follows from the last. At 1 or less there is none below: a relapse starts the slide, and ends downtime.
 */
function course(patient: Minded, bonus: number): TherapyOdds {
  const { id: who, mind } = patient
  const cap = therapyCap(mind)
  const outcomes = D20.map((roll) => therapyOutcome(roll, bonus))
  const chanceOf = (outcome: string): number => outcomes.filter((one) => one === outcome).length / D20.length
  const [gain, relapse] = [chanceOf('gain'), chanceOf('relapse')]
  if (!needsTherapy(patient)) return { who, cap, outlook: 'restored', days: 0, slide: 0 }
  if (gain === 0) return { who, cap, outlook: 'hopeless', days: 0, slide: 1 }

  let [days, slide] = [0, 0]
  let climb = { days: 0, slide: 1 }
  for (let sanity = Math.min(1, mind.sanity); sanity < cap; sanity++) {
    const below = sanity > 1 ? climb : { days: 0, slide: 1 }
    const settled = gain + relapse * below.slide
    climb = {
      days: (1 + relapse * (1 - below.slide) * below.days) / settled,
      slide: (relapse * below.slide) / settled,
    }
    if (sanity < mind.sanity) continue
    days += climb.days
    slide += (1 - slide) * climb.slide
  }
  return {
    who,
    cap,
    outlook: slide > 0.5 || days > THERAPY_LIMITS.downtimeDays ? 'unlikely' : 'expected',
    days,
    slide,
  }
}
