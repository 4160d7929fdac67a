import type { TestApp } from '../support/service'

export const scenesOf = (scenes: string[][]) =>
  scenes.map((losses) => ({ horrors: losses.map((loss) => ({ type: 'check' as const, loss })) }))

/** One character's odds against scenes of typed losses. */
export async function forecast(app: TestApp, who: string, scenes: string[][]) {
  const { characters } = await app.ask('forecast.odds', { scenes: scenesOf(scenes) })
  const { temporary, indefinite, zero, meanLoss } = characters.find((odds) => odds.who === who)!.sanity!
  return { temporary, indefinite, zero, meanLoss }
}
