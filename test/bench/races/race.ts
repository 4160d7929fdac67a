import type { World } from '../../../src/main/engine/world'
import type { PartyOdds } from '../../../src/shared/api/forecast'
import type { PlannedHorror } from '../../../src/shared/plans'

export const TRIALS = 10_000

/** One character's chances by name, and perhaps their `meanLoss`. */
export type Figures = Record<string, number>

/** A party of six, and the simulation that its ruleset's forecast is raced against. */
export interface Race<Threat extends PlannedHorror = PlannedHorror> {
  world: World
  plans: Record<'mild' | 'harsh' | 'varied', Threat[][]>
  /** It keeps no result from one run to the next, and knows only the standard rules. */
  simulate(scenes: Threat[][]): Figures[]
  /** The exact figures, where the forecast does not give them under the same names. */
  figuresOf?(odds: PartyOdds): Figures[]
}

export const repeat = <T>(times: number, make: (place: number) => T) =>
  Array.from({ length: times }, (_, n) => make(n))

/** Ten scenes of four horrors. */
export const planOf = <T>(make: (place: number, scene: number) => T) =>
  repeat(10, (scene) => repeat(4, (place) => make(place, scene)))

export const lossPlans = <T>(threat: (loss: string) => T) => ({
  mild: planOf((n) => threat(['0/1', '0/1d2', '0/1d3', '0/1d4'][n])),
  harsh: planOf((n) => threat(['0/1d4', '1/1d6', '1/1d10', '1d4/2d6'][n])),
  // Hardly a loss is repeated.
  varied: planOf((n, scene) => threat(`${n % 2}/${1 + (n >> 1)}d${2 + scene}-${n >> 1}`)),
})

export const partyOf = <T>(scores: number[], fields: (score: number) => T) =>
  scores.map((score, n) => ({ name: `Character ${n + 1}`, ...fields(score) }))

export const SCORES = [10, 12, 13, 14, 16, 18]
