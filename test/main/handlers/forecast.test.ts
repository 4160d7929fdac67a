import { expect, onTestFinished, test } from 'vitest'
import { IDLE_MS } from '../../../src/main/campaign/acting'
import { PLAN_LIMITS } from '../../../src/shared/plans'
import { d20Odds, scenesOf } from '../../rulesets/d20/forecast/odds'
import { startApp, type AppOptions } from '../../support/service'

const ADA = { name: 'Ada', wisdom: 20 }

async function start(options: AppOptions = {}) {
  const app = await startApp({ campaign: { party: [ADA] }, ...options })
  onTestFinished(app.close)
  return app
}

const longest = (horrors: number, loss: string) => scenesOf([Array(horrors - 1).fill(loss), [loss]])

test('a plan at the limit is forecast, and one past it is neither forecast nor saved', async () => {
  const app = await start()
  const { anyBreaks } = d20Odds(
    await app.ask('forecast.odds', { scenes: longest(PLAN_LIMITS.horrors, '1d10/1d100') }),
  )
  expect(anyBreaks).toBe(1)
  const scenes = longest(PLAN_LIMITS.horrors + 1, '1')
  await expect(app.ask('forecast.odds', { scenes })).rejects.toThrow('at most 300 horrors')
  await expect(
    app.ask('play.annotate', { about: 'plan', id: 'a', plan: { name: 'Long', scenes } }),
  ).rejects.toThrow('at most 300 horrors')
})

test('a loss that cannot be read is refused with its cause', async () => {
  const app = await start()
  await expect(app.ask('forecast.odds', { scenes: scenesOf([['1/']]) })).rejects.toThrow('A side is missing')
})

test('a check is answered during a long forecast, which keeps to the party as it was', async () => {
  const app = await start({ campaign: { party: Array(30).fill(ADA) } })
  const order: string[] = []
  const forecast = app
    .ask('forecast.odds', { scenes: longest(PLAN_LIMITS.horrors, '0/1d100') })
    .finally(() => order.push('forecast'))
  await new Promise(setImmediate)
  await app.act({ type: 'check', who: app.ids, loss: '1' })
  order.push('check')
  expect(d20Odds(await forecast).characters.at(-1)!.fan[0][0]).toBe(99)
  expect(order).toEqual(['check', 'forecast'])
})

test('habituation counts only while its session would go on', async () => {
  let now = 0
  const app = await start({ now: () => now, campaign: { rules: { habituation: true }, party: [ADA] } })
  const horror = { type: 'check', loss: '4', creature: 'Ghoul' } as const
  const odds = async () =>
    d20Odds(await app.ask('forecast.odds', { scenes: [{ horrors: [horror] }] })).characters[0]
  await app.act({ ...horror, loss: '3', who: app.ids })
  expect(await odds()).toMatchObject({ meanLoss: 1, habituation: true })
  now = IDLE_MS
  expect(await odds()).toMatchObject({ meanLoss: 4 })
  now = 1
  await app.act({ type: 'end-session' })
  expect(await odds()).toMatchObject({ meanLoss: 4 })
})

test('a planned horror counts as run for as long as its entry stands', async () => {
  const app = await start()
  const { id: ran } = await app.act({ type: 'check', who: app.ids, loss: '1' })
  const plan = { name: 'The mill', scenes: [{ horrors: [{ type: 'check' as const, loss: '1', ran }] }] }
  await app.ask('play.annotate', { about: 'plan', id: 'a', plan })
  const saved = async () => (await app.ask('forecast.plans', {}))[0]?.plan.scenes[0].horrors
  await app.ask('play.undo', {})
  expect(await saved()).toEqual([{ type: 'check', loss: '1' }])
  await app.ask('play.redo', {})
  expect(await saved()).toEqual(plan.scenes[0].horrors)
  await app.ask('play.annotate', { about: 'plan', id: 'a', plan: null })
  expect(await saved()).toBeUndefined()
})
