import { setImmediate } from 'node:timers/promises'
import { PLAN_LIMITS } from '../../src/shared/plans'
import { scenesOf } from '../rulesets/d20/forecast/odds'
import { startApp } from '../support/service'
import { interleave, median, time } from './measure'
import { HEATS } from './races'
import { partyOf, repeat } from './races/race'

export const goals = { forecastVsBestSampling: { atLeast: 20 }, checkDuringHeaviestMs: { atMost: 50 } }

const BATCH = 10

/** Both sides start from the plan as it is stored, and keep no result from one run to the next. */
function race({ exact, sampled, disagreements }: (typeof HEATS)[number]) {
  const [fault] = disagreements()
  if (fault) throw new Error(`The simulation and the forecast disagree on the ${fault}.`)
  return interleave(
    21,
    {
      // A batch lasts about as long as one simulation, so both are timed equally warm.
      exact: async () => (await time(() => repeat(BATCH, exact))) / BATCH,
      sampled: () => time(sampled),
    },
    10,
  )
}

/** A party of 30 is checked again and again, through the service, while its forecast is being worked out. */
async function meanwhile(plan: string[][]) {
  const app = await startApp({
    campaign: {
      party: partyOf(
        repeat(30, (n) => 10 + (n % 11)),
        (wisdom) => ({ wisdom }),
      ),
    },
  })
  const scenes = scenesOf(plan)
  // The wait for the event loop counts: that is where a check from the window would be held up.
  const check = () =>
    time(async () => {
      await setImmediate()
      await app.act({ type: 'check', who: app.ids, loss: '0/0' })
    })
  const { alone } = await interleave(9, { alone: check }, 5)
  const whole = await time(() => app.ask('forecast.odds', { scenes }))
  const slowest: number[] = []
  for (let round = 0; round < 3; round++) {
    let working = true
    const first = check()
    const work = app.ask('forecast.odds', { scenes }).finally(() => (working = false))
    const checks = [await first]
    while (working) checks.push(await check())
    await work
    slowest.push(Math.max(...checks))
  }
  await app.close()
  return { alone, whole, check: median(slowest) }
}

export async function run() {
  const races: Record<string, number> = {}
  const ratios: number[] = []
  for (const heat of HEATS) {
    const { exact, sampled } = await race(heat)
    const name = heat.ruleset + heat.plan.replace(/^./, (initial) => initial.toUpperCase())
    ratios.push(sampled / exact)
    races[`${name}ForecastMs`] = exact
    races[`${name}VsSampling`] = sampled / exact
  }
  const longest = (loss: (place: number) => string) => repeat(PLAN_LIMITS.horrors, (n) => [loss(n)])
  const heaviest = await meanwhile(longest(() => '1d10/1d100'))
  // Nobody is sure to drop out of this one, so every score stays possible to its end.
  const lingering = await meanwhile(longest(() => '0/1d100'))
  const hugeDice = await meanwhile(longest((n) => `100d${1000 - n}/100d1000`))
  return {
    forecastVsBestSampling: Math.min(...ratios),
    ...races,
    checkWithNoForecastMs: heaviest.alone,
    forecastHeaviestMs: heaviest.whole,
    checkDuringHeaviestMs: heaviest.check,
    forecastNoDropOutMs: lingering.whole,
    checkDuringNoDropOutMs: lingering.check,
    forecastHugeDiceMs: hugeDice.whole,
    checkDuringHugeDiceMs: hugeDice.check,
  }
}
