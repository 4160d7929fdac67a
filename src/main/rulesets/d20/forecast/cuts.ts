import type { PlannedCheck } from '../../../../shared/rulesets/d20/horrors'
import type { Blow } from '../../../forecast/check'
import { cutBy, maximumSanity } from '../rules/thresholds'
import type { Mind } from '../state'

/** Losses of one hour, and then the points that a tome's cut takes. Those cause no shock, and are not tallied. */
export interface Stretch {
  blows: Blow[]
  fall: number
}

/** Each scene in stretches. One that cuts nothing is a single stretch. */
export function stretchesOf(hours: Blow[][], scenes: PlannedCheck[][], mind: Mind): Stretch[][] {
  const reader = { scores: { ...mind.scores }, tomes: [...mind.tomes] }

  function fallFrom(check: PlannedCheck): number {
    const cut = check.cut ? cutBy(check, reader) : 0
    if (cut === 0) return 0
    const before = maximumSanity(reader.scores)
    reader.scores.cut += cut
    if (check.cause) reader.tomes.push(check.cause)
    return before - maximumSanity(reader.scores)
  }

  return hours.map((blows, scene) => {
    const stretches: Stretch[] = []
    let from = 0
    scenes[scene]?.forEach((check, place) => {
      const fall = fallFrom(check)
      if (fall === 0) return
      stretches.push({ blows: blows.slice(from, place + 1), fall })
      from = place + 1
    })
    stretches.push({ blows: blows.slice(from), fall: 0 })
    return stretches
  })
}
