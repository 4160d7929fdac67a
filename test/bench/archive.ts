import type { Input } from '../../src/shared/api'
import { startApp, type TestApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

const SIZES = { small: 10_000, large: 100_000 }

/** Reads the whole history, and gives the time of each slice: no click waits longer than one. */
async function searchAll(app: TestApp, asked: Input<'history.search'>) {
  const slices: number[] = []
  for (let before: number | null | undefined; before !== null;) {
    const start = performance.now()
    before = (await app.ask('history.search', { ...asked, before })).next
    slices.push(performance.now() - start)
  }
  return slices
}

const NOWHERE = { text: 'shoggoth' }
/** Sessions differ, so ten of the latest are taken together. */
const summaries = (app: TestApp, players: boolean) =>
  Promise.all(
    Array.from({ length: 10 }, (_, n) =>
      app.ask('history.summary', { of: 'session', number: app.table.session.number - 1 - n, players }),
    ),
  )

/** Their time does not follow the length of the history. */
const LEVEL = {
  historyPage: (app: TestApp) => app.ask('history.search', { text: 'well', limit: 31 }),
  sessionList: (app: TestApp) => app.ask('history.sessions', { limit: 21 }),
  playChart: (app: TestApp) => app.ask('history.chart', { who: app.ids, range: 'recent', width: 1000 }),
  tenSummaries: (app: TestApp) => summaries(app, false),
  tenHandouts: (app: TestApp) => summaries(app, true),
  trackerSheet: (app: TestApp) => app.ask('history.summary', { of: 'tracker' }),
}

const LINEAR = {
  search: (app: TestApp) => searchAll(app, NOWHERE),
  wholeChart: (app: TestApp) => app.ask('history.chart', { who: app.ids, width: 1000 }),
  characterPage: (app: TestApp) => app.ask('history.character', { who: app.ids[0] }),
  characterSummary: (app: TestApp) => app.ask('history.summary', { of: 'character', who: app.ids[0] }),
  campaignSummary: (app: TestApp) => app.ask('history.summary', { of: 'campaign' }),
  campaignHandout: (app: TestApp) => app.ask('history.summary', { of: 'campaign', players: true }),
}

/** Growth is the time of a piece of work at 100,000 events over that at 10,000, so 10 is linear. A half more is left for noise. */
export const goals = Object.fromEntries([
  ...Object.keys(LEVEL).map((name) => [`${name}Growth`, { atMost: 1.5 }]),
  ...Object.keys(LINEAR).map((name) => [`${name}Growth`, { atMost: 15 }]),
])

/** Search, charts and summaries, through the service and with each answer written as JSON. */
export async function run() {
  const small = await startApp({ campaign: yearsOfPlay({ events: SIZES.small }) })
  const large = await startApp({ campaign: yearsOfPlay({ events: SIZES.large }) })
  for (const app of [small, large])
    await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })

  await searchAll(small, NOWHERE)
  const slices = await searchAll(large, NOWHERE)
  const figures: Record<string, number> = {
    firstSearch100kMs: slices.reduce((sum, slice) => sum + slice),
    longestSearchSliceMs: Math.max(...slices),
  }
  for (const [name, work] of Object.entries({ ...LEVEL, ...LINEAR })) {
    const on = (app: TestApp) => () => time(async () => JSON.stringify(await work(app)))
    const taken = await interleave(15, { small: on(small), large: on(large) }, 3)
    figures[`${name}10kMs`] = taken.small
    figures[`${name}100kMs`] = taken.large
    figures[`${name}Growth`] = taken.large / taken.small
  }
  await small.close()
  await large.close()
  return figures
}
