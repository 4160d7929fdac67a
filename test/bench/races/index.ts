import { forecast } from '../../../src/main/forecast/forecast'
import { atOnce } from '../../../src/main/tasks/slices'
import type { PlannedHorror } from '../../../src/shared/plans'
import { bonds } from './bonds'
import { d20 } from './d20'
import { gauges } from './gauges'
import { percentile } from './percentile'
import type { Figures, Race } from './race'

const RACES: Record<string, Race> = { d20, gauges, percentile, bonds }

/** Every ruleset on every plan. */
export const HEATS = Object.entries(RACES).flatMap(([ruleset, race]) =>
  Object.entries(race.plans).map(([plan, scenes]) => ({ ruleset, plan, ...contenders(race, scenes) })),
)

function contenders(race: Race, plan: PlannedHorror[][]) {
  const scenes = plan.map((horrors) => ({ horrors }))
  const exact = () => atOnce(forecast(race.world, scenes))
  const sampled = () => race.simulate(plan)

  /** The figures on which the two differ by more than four standard errors could. */
  function disagreements() {
    const [odds] = Object.values(exact())
    const truths = race.figuresOf?.(odds) ?? (odds.characters as unknown as Figures[])
    return sampled().flatMap((figures, n) =>
      Object.entries(figures)
        .filter(([name, figure]) => !(Math.abs(figure - truths[n][name]) < (name === 'meanLoss' ? 1 : 0.02)))
        .map(([name, figure]) => `${name} of character ${n + 1}: ${figure} against ${truths[n][name]}`),
    )
  }
  return { exact, sampled, disagreements }
}
