import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../../../../src/main/campaign/campaign'
import { historyOf } from '../../../../src/main/campaign/history/plot'
import { thin } from '../../../../src/main/campaign/history/thinning'
import { eventsOf } from '../../../../src/main/rulesets/d20/events'
import type { Point } from '../../../../src/shared/charts'
import { seat } from '../../../support/table'
import { yearsOfPlay } from '../../../support/years'

const party = [
  { name: 'Tobren', wisdom: 10 },
  { name: 'Mirela', wisdom: 16 },
]
const xy = (points: Point[]) => points.map(({ x, y }) => [x, y])

async function charting(campaign: Parameters<typeof seat>[0] = { party }) {
  const app = await seat(campaign)
  const chart = (more = {}) => app.ask('history.chart', { who: app.ids, width: 800, ...more })
  return Object.assign(app, { chart, plot: async (more = {}) => (await chart(more)).shown!.plot })
}

test('a month of downtime takes the room of one check, and keeps its low point', async () => {
  const app = await charting()
  const [tobren] = app.ids
  await app.play({ type: 'check', who: [tobren], loss: '4' })
  await app.play({ type: 'advance', seconds: 3600 })
  await app.play({ type: 'end-session' })
  const healer = { name: 'Oda', healRanks: 5, healBonus: 5 }
  await app.play(
    { type: 'downtime', days: 30, groups: [{ healer, patients: [tobren] }] },
    { heal: [1, 20, 20, 20, 20, 20], hours: Array(6).fill(1) },
  )
  await app.play({ type: 'check', who: app.ids, loss: '1' })

  const { series, sessions, description } = await app.plot()
  expect(xy(series[0].points)).toEqual([
    [0, 50],
    [1, 46],
    [1.5, 45],
    [2, 50],
    [3, 49],
  ])
  expect(xy(series[1].points)).toEqual([
    [0, 80],
    [2, 80],
    [3, 79],
  ])
  expect(sessions).toEqual([
    { x: 0, number: 1 },
    { x: 2, number: 2 },
  ])
  expect(description).toBe('Tobren: from 50 to 49, at worst 45. Mirela: from 80 to 79, at worst 79.')
  expect(xy((await app.plot({ range: 'session' })).series[0].points)).toEqual([
    [0, 50],
    [1, 49],
  ])
})

test('the maximum and insanities are drawn, and undo takes them away', async () => {
  const app = await charting()
  const [who] = app.ids
  await app.play({ type: 'scores', who, drain: 2 })
  const { id } = await app.act({ type: 'impose', who, kind: 'indefinite', effect: 'mood', seconds: 60 })
  const [line] = (await app.plot()).series
  expect(xy(line.maximum)).toEqual([
    [0, 50],
    [1, 40],
    [2, 40],
  ])
  expect(line.points.at(-1)).toEqual({ x: 2, y: 40, entry: id, marks: ['indefinite'] })

  await app.ask('play.undo', {})
  expect(xy((await app.plot()).series[0].points)).toEqual([
    [0, 50],
    [1, 40],
  ])
})

test('a latecomer’s line begins when they join', async () => {
  const app = await charting()
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  await app.play({ type: 'join', party: [{ name: 'Ysolde', wisdom: 12 }] })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  expect(xy((await app.plot()).series[2].points)).toEqual([
    [1, 60],
    [2, 59],
  ])
})

test('gauges of any size share their bands, and one that is taken away keeps its history', async () => {
  const app = await charting({ party: party.map(({ name }) => ({ name })) })
  const [small, large] = app.ids
  expect(await app.chart()).toEqual({ measures: [], shown: null })
  await app.play({ type: 'gauge', who: [small], kind: 'soul', fixed: 1 })
  await app.play({ type: 'gauge', who: [large], kind: 'soul', fixed: 6 })
  await app.play({ type: 'mark', who: app.ids, kind: 'soul', boxes: 6 })
  await app.play({ type: 'remove-gauge', who: app.ids, kind: 'soul' })

  const { name, bands, description } = await app.plot()
  expect([name, bands[0], bands[5]]).toEqual(['Soul gauge', 'Untainted', 'Near Undeath'])
  expect(description).toBe(
    'Tobren: from Untainted to Untainted, at worst Near Undeath. Mirela: from Untainted to Untainted, at worst Chilled.',
  )
})

test('an unknown character is refused', async () => {
  const app = await charting()
  await expect(app.chart({ who: ['nobody'] })).rejects.toThrow('No character')
})

test('a long history is thinned to the chart, with every insanity and the lowest score', () => {
  const campaign = new Campaign(yearsOfPlay({ events: 20_000 }), () => {})
  const who = campaign.world.party[0].id
  const events = campaign.timeline.entries
    .flatMap(({ record }) => record.events)
    .filter((e) => 'who' in e && e.who === who)
  const { steps, series, sessions } = historyOf(campaign, {
    who: [who],
    measure: null,
    range: 'all',
    width: 200,
  }).shown!.plot
  const { points } = series[0]

  expect(steps).toBeGreaterThan(500)
  expect(points.filter(({ marks }) => !marks).length).toBeLessThanOrEqual(104)
  expect(points.flatMap(({ marks }) => marks ?? [])).toHaveLength(eventsOf(events, 'insanity-began').length)
  expect(Math.min(...points.map(({ y }) => y))).toBe(
    Math.min(...eventsOf(events, 'sanity-changed').map((e) => e.sanity)),
  )
  expect(sessions.length).toBeLessThanOrEqual(6)
})

test('thinning keeps both extremes of every stretch, in order', () => {
  const values = fc.array(fc.integer({ min: -20, max: 99 }), { minLength: 1, size: 'large' })
  fc.assert(
    fc.property(values, fc.integer({ min: 2, max: 40 }), (ys, span) => {
      const kept = thin(
        ys.map((y, x) => ({ x, y })),
        span,
      )
      expect(kept).toEqual(kept.toSorted((a, b) => a.x - b.x))
      for (let from = 0; from < ys.length; from += span) {
        const own = kept.filter(({ x }) => x >= from && x < from + span).map(({ y }) => y)
        const all = ys.slice(from, from + span)
        expect([Math.min(...own), Math.max(...own), own.length <= 4]).toEqual([
          Math.min(...all),
          Math.max(...all),
          true,
        ])
      }
    }),
    { seed: 1 },
  )
})
