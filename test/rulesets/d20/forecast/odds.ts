import type { Forecast, SanityForecast } from '../../../../src/shared/api/forecast'
import type { D20Odds } from '../../../../src/shared/rulesets/d20/odds'
import type { TestApp } from '../../../support/service'

export const scenesOf = (scenes: string[][]) =>
  scenes.map((losses) => ({ horrors: losses.map((loss) => ({ type: 'check' as const, loss })) }))

export const d20Odds = ({ d20 }: Forecast) => d20 as SanityForecast<D20Odds>

/** One character's odds against scenes of typed losses. */
export async function forecast(app: TestApp, who: string, scenes: string[][]) {
  const { characters } = d20Odds(await app.ask('forecast.odds', { scenes: scenesOf(scenes) }))
  const { temporary, indefinite, zero, meanLoss } = characters.find((odds) => odds.who === who)!
  return { temporary, indefinite, zero, meanLoss }
}
