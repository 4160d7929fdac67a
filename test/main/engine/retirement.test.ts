import { expect, test } from 'vitest'
import { DAY } from '../../../src/shared/time'
import { seat } from '../../support/table'

/** Ada retires while sliding, with an episode still to run. */
async function afterRetiring() {
  const app = await seat({
    rules: { indefiniteWindow: 'off' },
    party: [
      { name: 'Ada', wisdom: 14, sanity: 1, healRanks: 5 },
      { name: 'Bo', wisdom: 14, sanity: 60 },
    ],
  })
  const [ada, bo] = app.ids
  await app.play({ type: 'check', who: [ada], loss: '2' })
  await app.play({ type: 'impose', who: ada, kind: 'short', effect: 'faint', seconds: 60 })
  await app.play({ type: 'presence', who: [ada], presence: 'retired' })
  return { app, ada, bo }
}

test('the retired stop sliding, hold up no downtime and are left out of the log', async () => {
  const { app } = await afterRetiring()
  expect(app.table.nextEnding).toBeNull()
  expect(await app.play({ type: 'downtime', days: 7, groups: [] })).toEqual([])
  expect(await app.play({ type: 'check', who: app.ids, loss: '1' })).toEqual(['Bo loses 1.'])
  expect(app.table.clock).toBe(7 * DAY)
  expect(app.mind()).toMatchObject({ sanity: -1, slide: null, insanities: [], stabilise: null })
})

test('nothing is done to them or by them, but their record can be mended', async () => {
  const { app, ada, bo } = await afterRetiring()
  await expect(app.play({ type: 'cast', spell: 'wish', who: [ada] })).rejects.toThrow('Ada has retired.')
  await expect(app.play({ type: 'scores', who: ada, drain: 1 })).rejects.toThrow('Ada has retired.')
  const groups = [{ healer: ada, patients: [bo] }]
  await expect(app.play({ type: 'downtime', days: 1, groups })).rejects.toThrow('Ada has retired.')
  await app.play({ type: 'correct', who: ada, sanity: 5 })
  expect(app.mind().sanity).toBe(5)
})

test('whoever comes back finds that time has passed, and the clock goes only forwards', async () => {
  const { app, ada } = await afterRetiring()
  await app.play({ type: 'advance', seconds: DAY })
  expect((await app.play({ type: 'presence', who: [ada], presence: 'present' }))[0]).toContain('comes out of')
  expect(await app.play({ type: 'advance', seconds: 6 })).toEqual([])
  expect(app.table.clock).toBe(DAY + 6)
})
