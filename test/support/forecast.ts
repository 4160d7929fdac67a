import { RULEBOOK } from '../../src/main/campaign/rulebook'
import { Timeline } from '../../src/main/campaign/timeline'
import type { PartyOdds } from '../../src/shared/api/forecast'
import type { GaugesOdds } from '../../src/shared/rulesets/gauges/odds'
import { d20Odds } from '../rulesets/d20/forecast/odds'
import { Script } from '../../src/main/campaign/script'
import { Roller } from '../../src/main/engine/roller'
import type { DiceSource } from '../../src/main/engine/dice'
import { Turn } from '../../src/main/engine/turn'
import type { World } from '../../src/main/engine/world'
import { forecast } from '../../src/main/forecast/forecast'
import { atOnce } from '../../src/main/tasks/slices'
import type { CommandInput } from '../../src/shared/commands'
import type { Founding } from '../../src/shared/founding'
import type { PlannedHorror } from '../../src/shared/plans'

export function worldOf(
  founding: Omit<Founding, 'name'>,
  before: (who: string[]) => CommandInput[] = () => [],
) {
  const script = new Script({ name: 'Test', ...founding }, 1, 0)
  script.act(...before(script.campaign.world.party.map(({ id }) => id)))
  return script.campaign.world
}

export const turnIn = (world: World, dice: DiceSource) =>
  new Turn(world, { entry: 1000, roller: new Roller(dice), rulings: {}, timeline: new Timeline(RULEBOOK) })

export const checks = (...scenes: string[][]): PlannedHorror[][] =>
  scenes.map((losses) => losses.map((loss) => ({ type: 'check', loss })))

export const oddsIn = (world: World, scenes: PlannedHorror[][]) => d20Odds(forecastIn(world, scenes))

export const gaugeOddsIn = (world: World, scenes: PlannedHorror[][]) =>
  forecastIn(world, scenes).gauges as PartyOdds<GaugesOdds>

export function forecastIn(world: World, scenes: PlannedHorror[][]) {
  const planned = scenes.map((horrors) => ({ horrors }))
  return atOnce(forecast(world, planned))
}
