import { expect, test } from 'vitest'
import { seat } from '../../support/table'

const party = ['Ada', 'Bo', 'Cy'].map((name) => ({ name, wisdom: 18 }))
const ghoul = { type: 'check', loss: '1', cause: 'Ghoul', creature: 'Ghoul', lingering: true } as const

test('recent checks are whole horrors, each once', async () => {
  const app = await seat({ party })
  const bare = { type: 'check', loss: '1' } as const
  for (const horror of [ghoul, bare, ghoul]) await app.play({ ...horror, who: app.ids })
  expect(app.table.recentThreats).toEqual([ghoul, bare])
})

test('the last roll is repeated only for those still in the party', async () => {
  const app = await seat({ party })
  const [ada, bo, cy] = app.ids
  await app.play({ ...ghoul, who: app.ids })
  await app.play({ type: 'presence', who: [ada], presence: 'away' })
  await app.play({ type: 'presence', who: [cy], presence: 'retired' })
  expect(app.table.repeat).toEqual({ ...ghoul, who: [bo] })
})

test('a horror met from the library strikes its next planned copy, and no other horror', async () => {
  const app = await seat({ party })
  const scenes = [{ horrors: [{ ...ghoul, cause: 'Ghast' }, ghoul] }, { horrors: [ghoul] }]
  await app.ask('play.annotate', { about: 'plan', id: 'a', plan: { name: 'Crypt', scenes } })
  async function meet() {
    const { id: entry } = await app.act({ ...ghoul, who: app.ids })
    await app.ask('forecast.met', { entry })
    const [{ plan }] = await app.ask('forecast.plans', {})
    return plan.scenes.flatMap(({ horrors }) => horrors.map(({ ran }) => ran !== undefined))
  }
  expect(await meet()).toEqual([false, true, false])
  expect(await meet()).toEqual([false, true, true])
  expect(await meet()).toEqual([false, true, true])
})
