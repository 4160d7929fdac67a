import { expect, onTestFinished, test } from 'vitest'
import { startApp } from '../../support/service'
import { seat } from '../../support/table'

const healer = { name: 'Sister Oda', healRanks: 5, healBonus: 9 }

test('downtime until restored ends on that day, with a report', async () => {
  const app = await seat({
    party: [
      { name: 'Ada', wisdom: 10, sanity: 48 },
      { name: 'Bo', wisdom: 10, sanity: 49 },
    ],
  })
  const told = await app.play(
    { type: 'downtime', days: 'restored', groups: [{ healer, patients: app.ids }] },
    { hours: [4, 1, 2, 3], heal: [1, 11, 20, 11, 15] },
  )
  expect(told).toEqual([
    'Ada has 4 days of therapy, loses 1 to a relapse and regains 3.',
    'Bo has 1 day of therapy and regains 1.',
  ])
  const [{ id, title }] = await app.ask('play.log', {})
  expect(title).toBe('Downtime of 4 days, with 11 hours of therapy')
  expect(await app.ask('play.report', { entry: id })).toMatchObject({
    days: 4,
    therapists: [{ name: 'Sister Oda', hours: 11 }],
    patients: [
      { from: 48, to: 50, gains: 3, relapses: 1 },
      { from: 49, to: 50 },
    ],
    diary: [
      {
        day: 1,
        hours: 5,
        treated: [
          { roll: 1, outcome: 'relapse', sanity: 47 },
          { total: 20, sanity: 50 },
        ],
      },
      {},
      {},
      { day: 4 },
    ],
  })
  expect(app.table.outsiders).toEqual([healer])
})

test('a downtime too long to be one record is refused', async () => {
  const party = Array.from({ length: 12 }, () => ({ name: 'Patient', wisdom: 10, sanity: 30 }))
  const app = await startApp({ campaign: { party }, dice: () => ({ value: 2 }) })
  onTestFinished(() => app.close())
  const groups = [0, 6].map((first) => ({
    healer: { name: `Sister ${first}`, healRanks: 5, healBonus: 0 },
    patients: app.ids.slice(first, first + 6),
  }))
  await expect(app.act({ type: 'downtime', days: 3660, groups })).rejects.toThrow(/30,000 days of therapy/)
  expect(app.table.clock).toBe(0)
})
