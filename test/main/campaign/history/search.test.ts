import { expect, test } from 'vitest'
import { Campaign } from '../../../../src/main/campaign/campaign'
import { search } from '../../../../src/main/campaign/history/search'
import type { Input } from '../../../../src/shared/api'
import { effectOf, effectsIn } from '../../../../src/shared/roll-tables'
import { D20_EFFECTS } from '../../../../src/shared/rulesets/d20/insanity'
import { HOUR } from '../../../../src/shared/time'
import { seat } from '../../../support/table'
import { yearsOfPlay } from '../../../support/years'

async function twoEvenings() {
  const app = await seat({
    party: [
      { name: 'Zoë', wisdom: 10 },
      { name: 'Дарья', wisdom: 16 },
    ],
  })
  const [zoe, darya] = app.ids
  app.real.now = new Date(2027, 0, 2, 22).getTime()
  await app.play({ type: 'start-session', after: 20 * HOUR })
  await app.play(
    { type: 'check', who: app.ids, loss: '5', cause: 'The ferryman’s body' },
    { shock: 99, kind: 1, duration: 1, shortEffect: 35 },
  )
  app.real.now = new Date(2027, 0, 3, 1).getTime()
  await app.play({ type: 'advance', seconds: HOUR })
  app.real.now = new Date(2027, 0, 9, 20).getTime()
  const well = await app.act({ type: 'check', who: [darya], loss: '1', cause: 'The well (a+b)' })
  await app.play({ type: 'award', who: [zoe], points: 2 })
  const find = async (asked: Input<'history.search'>) =>
    (await app.ask('history.search', asked)).entries.map(({ cause, title }) => cause || title)
  return Object.assign(app, { zoe, darya, well, find })
}

test.each([
  ["FERRYMAN's", ['The ferryman’s body']],
  ['panic zoe', ['The ferryman’s body']],
  ['ДАРЬЯ well', ['The well (a+b)']],
  ['(a+b', ['The well (a+b)']],
  ['.*', []],
])('a search for %s', async (text, found) => {
  expect(await (await twoEvenings()).find({ text })).toEqual(found)
})

test('filters narrow together, and a character’s is to their own lines', async () => {
  const { find, zoe, darya, ask } = await twoEvenings()
  expect(await find({ kind: 'checks' })).toEqual(['The well (a+b)', 'The ferryman’s body'])
  expect(await find({ kind: 'checks', session: 1 })).toEqual(['The ferryman’s body'])
  expect(await find({ kind: 'insanity', who: zoe })).toEqual(['1 hour later', 'The ferryman’s body'])
  expect(await find({ kind: 'insanity', who: darya })).toEqual([])
  expect(await find({ text: 'panic', who: darya })).toEqual([])
  const { entries } = await ask('history.search', { text: 'ferryman', who: darya })
  expect(entries[0].lines.map(({ name }) => name)).toEqual(['Дарья'])
})

test('a search follows notes and undo', async () => {
  const { find, ask, well } = await twoEvenings()
  expect(await find({ text: 'rope' })).toEqual([])
  await ask('play.annotate', { about: 'entry', id: well.id, notes: 'She dropped the rope.' })
  expect(await find({ text: 'rope' })).toEqual(['The well (a+b)'])
  expect(await find({ kind: 'noted' })).toEqual(['The well (a+b)'])
  await ask('play.undo', {})
  await ask('play.undo', {})
  expect(await find({ text: 'rope' })).toEqual([])
})

test('sessions have their real and game dates, and are found by their notes', async () => {
  const { ask } = await twoEvenings()
  await ask('play.annotate', { about: 'session', id: 1, title: 'Low tide', notes: 'Bells.' })
  const first = {
    number: 1,
    title: 'Low tide',
    notes: 'Bells.',
    realDates: expect.stringMatching(/^2\s?–\s?3 January 2027$/),
    gameDates: 'Day 1, 20:00 to 21:00',
  }
  const second = { number: 2, title: '', notes: '', realDates: '9 January 2027', gameDates: 'Day 1, 21:00' }
  expect(await ask('history.sessions', {})).toEqual([second, first])
  expect(await ask('history.sessions', { text: 'bells' })).toEqual([first])
  expect(await ask('history.sessions', { offset: 1 })).toEqual([first])
})

test.each([7, 500])('slices of up to %i find each match once', (limit) => {
  const campaign = new Campaign(yearsOfPlay({ events: 8000 }), () => {})
  const ids: number[] = []
  const progress: number[] = []
  for (let before: number | null = Infinity; before !== null;) {
    const slice = search(campaign, { text: 'drowned choir', limit, before })
    ids.push(...slice.entries.map(({ id }) => id))
    progress.push(slice.progress)
    before = slice.next
  }
  const all = campaign.timeline.entries.filter(
    ({ record: { command } }) => command.type === 'check' && command.cause === 'The drowned choir',
  )
  expect(ids).toEqual(all.map(({ id }) => id).reverse())
  expect(progress.length).toBeGreaterThan(3)
  expect(progress).toEqual(progress.toSorted((a, b) => a - b))
})

test('the start of every insanity is found by the name on its card', async () => {
  const { zoe, darya, act, ask, load } = await twoEvenings()
  const found = async (text: string, who: string) =>
    (await ask('history.search', { text, who })).entries.map(({ id }) => id)
  const tables = { short: 'shortEffect', long: 'longEffect', indefinite: 'disorder' } as const
  const named = new Set<string>()
  for (const kind of ['short', 'long', 'indefinite'] as const) {
    for (const effect of effectsIn(tables[kind], {})) {
      load({})
      const { id, lines } = await act({ type: 'impose', who: darya, kind, effect, seconds: 6 })
      expect(await found(effectOf(effect).name, darya), lines[0].text).toContain(id)
      await act({ type: 'advance', seconds: 6 })
      named.add(effect)
    }
  }
  expect(named.size).toBe(Object.keys(D20_EFFECTS).length)
  expect(await found('paranoia', zoe)).toEqual([])
})

test('a renamed character’s past is found by either name', async () => {
  const { zoe, darya, act, find } = await twoEvenings()
  await act({ type: 'edit', who: zoe, changes: { name: 'Mère Grise' } })
  expect(await find({ text: 'mere panic' })).toEqual(['The ferryman’s body'])
  expect(await find({ text: 'zoe panic' })).toEqual(['The ferryman’s body'])
  expect(await find({ text: 'mere well' })).toEqual([])
  expect(await find({ text: 'mere', who: darya })).toEqual([])
})
