import { setImmediate } from 'node:timers/promises'
import { forecast } from '../../src/main/forecast/forecast'
import { Script } from '../../src/main/campaign/script'
import { PLAN_LIMITS } from '../../src/shared/plans'
import { d20Odds, scenesOf } from '../scenarios/forecast'
import { branchFree, sample } from '../support/sampling'
import { startApp } from '../support/service'
import { interleave, median, time } from './measure'

export const goals = { forecastVsSampling: { atLeast: 20 }, checkDuringHeaviestMs: { atMost: 50 } }

const WISDOMS = [10, 12, 13, 14, 16, 18]
const TRIALS = 10_000
const BATCH = 20

const repeat = <T>(times: number, make: (place: number) => T) =>
  Array.from({ length: times }, (_, n) => make(n))
const partyOf = (wisdoms: number[]) => wisdoms.map((wisdom, n) => ({ name: `Character ${n + 1}`, wisdom }))

const MILD = repeat(10, () => ['0/1', '0/1d2', '0/1d3', '0/1d4'])
const HARSH = repeat(10, () => ['0/1d4', '1/1d6', '1/1d10', '1d4/2d6'])
/** As long as the others, with hardly a loss repeated. */
const VARIED = repeat(10, (scene) => repeat(4, (n) => `${n % 2}/${1 + (n >> 1)}d${2 + scene}-${n >> 1}`))

/** Both sides start from the text of the losses, and keep nothing from one run to the next. */
async function race(plan: string[][]) {
  const { world } = new Script({ name: 'Bench', party: partyOf(WISDOMS) }, 1, 0).campaign
  const scenes = scenesOf(plan)
  function exact() {
    const work = forecast(world, scenes)
    for (;;) {
      const step = work.next()
      if (step.done) return step.value
    }
  }

  const samples = [...sample(WISDOMS, plan, TRIALS), ...sample(WISDOMS, plan, TRIALS, branchFree)]
  samples.forEach((sampled, n) => {
    const odds = d20Odds(exact()).characters[n % WISDOMS.length]
    const gaps = (['temporary', 'indefinite', 'zero'] as const).map((key) =>
      Math.abs(odds[key] - sampled[key]),
    )
    if (Math.max(...gaps) > 0.025 || Math.abs(odds.meanLoss - sampled.meanLoss) > 1)
      throw new Error('The forecast and the simulation disagree.')
  })
  repeat(200, exact)
  return interleave(
    21,
    {
      // A batch lasts about as long as one simulation, so both are timed equally warm.
      exact: async () => (await time(() => repeat(BATCH, exact))) / BATCH,
      sampled: () => time(() => sample(WISDOMS, plan, TRIALS)),
      tuned: () => time(() => sample(WISDOMS, plan, TRIALS, branchFree)),
    },
    3,
  )
}

/** A party of 30 is checked again and again, through the service, while its forecast is being worked out. */
async function meanwhile(plan: string[][]) {
  const app = await startApp({ campaign: { party: partyOf(repeat(30, (n) => 10 + (n % 11))) } })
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
  const [mild, harsh, varied] = [await race(MILD), await race(HARSH), await race(VARIED)]
  const longest = (loss: (place: number) => string) => repeat(PLAN_LIMITS.horrors, (n) => [loss(n)])
  const heaviest = await meanwhile(longest(() => '1d10/1d100'))
  // Nobody is sure to drop out of this one, so every score stays possible to its end.
  const lingering = await meanwhile(longest(() => '0/1d100'))
  const hugeDice = await meanwhile(longest((n) => `100d${1000 - n}/100d1000`))
  return {
    forecastVsSampling: Math.min(mild.sampled / mild.exact, harsh.sampled / harsh.exact),
    forecastVsBranchFreeSampling: Math.min(mild.tuned / mild.exact, harsh.tuned / harsh.exact),
    forecastVsSamplingVaried: varied.sampled / varied.exact,
    forecastMildMs: mild.exact,
    samplingMildMs: mild.sampled,
    forecastHarshMs: harsh.exact,
    samplingHarshMs: harsh.sampled,
    checkWithNoForecastMs: heaviest.alone,
    forecastHeaviestMs: heaviest.whole,
    checkDuringHeaviestMs: heaviest.check,
    forecastNoDropOutMs: lingering.whole,
    checkDuringNoDropOutMs: lingering.check,
    forecastHugeDiceMs: hugeDice.whole,
    checkDuringHugeDiceMs: hugeDice.check,
  }
}
