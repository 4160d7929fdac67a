import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { TestApp } from '../../support/service'
import { folder, PNG, start } from './disk'

/** GMs have campaigns saved like this. If this test fails, mend the code: never the fixture. */
const FIXTURE = join(import.meta.dirname, '../../fixtures/format-2')

function openFolder(app: TestApp, id: string) {
  cpSync(join(FIXTURE, id), join(app.dataDir, 'campaigns', id), { recursive: true })
  return app.ask('campaigns.open', { id })
}

const importFile = (app: TestApp, id: string) =>
  app.ask('campaigns.import', { base64: readFileSync(join(FIXTURE, `${id}.witsend`), 'base64') })

async function startWithLibrary() {
  const dataDir = folder()
  cpSync(join(FIXTURE, 'library.json'), join(dataDir, 'library.json'))
  return start({ dataDir })
}

describe.each([
  { ruleset: 'd20', part: 'mind', clock: 2_082_624, sanity: [82, 49, 64, 27, 52, 50, 50], year: 412 },
  {
    ruleset: 'percentile',
    part: 'percentile',
    clock: 5_408_400,
    sanity: [67, 43, 38, 55, 50, 50],
    year: 1923,
  },
  { ruleset: 'bonds', part: 'agent', clock: 3_628_800, sanity: [65, 44, 60, 44, 50, 50], year: 1923 },
])('a format 2 campaign of $ruleset with gauges', ({ ruleset, part, clock, sanity, year }) => {
  test.each([
    ['folder', openFolder],
    ['export', importFile],
  ])('opens from its %s with all that it held', async (_, open) => {
    const app = await startWithLibrary()
    await open(app, ruleset)

    expect(app.table).toMatchObject({
      rulesets: [ruleset, 'gauges'],
      clock,
      calendar: { start: { year } },
      notice: { text: 'Midnight' },
      ownVisibility: 'numbers',
      cards: sanity.map((score) => ({ [part]: { sanity: score } })),
      repeat: { cause: 'The well', modifier: -20 },
    })
    const { cards } = app.table
    expect(cards.slice(-2)).toMatchObject([
      { name: 'The guide', companion: true, gauges: [{ name: 'Soul', marks: 4 }] },
      { name: 'The stranger', presence: 'dead', visibility: 'hidden' },
    ])

    const name = 'Hears Anna in the well'
    expect(cards[0].conditions).toContainEqual(expect.objectContaining({ name, words: 'Only at night.' }))
    const { secrets } = await app.ask('players.secrets', { who: cards[0].id })
    expect(secrets).toContainEqual(expect.objectContaining({ name, told: true, dormant: true }))

    const [whisper] = await app.ask('players.whispers', {})
    expect(whisper).toMatchObject({ text: 'The portrait blinks.', to: [{ who: cards[0].id, read: false }] })
    expect(await app.ask('display.portrait', { hash: whisper.picture! })).toContain(PNG.toString('base64'))

    expect(JSON.stringify(await app.ask('forecast.plans', {}))).toContain('"readAloud":"The rope is wet."')
    const handout = await app.ask('history.summary', { of: 'session', number: 1, players: true })
    expect(JSON.stringify(handout)).toContain('Nobody slept.')
    const pins = await app.ask('library.list', { pinned: true })
    expect(pins.horrors.map(({ id }) => id)).toContain('ledger')

    await app.ask('play.redo', {})
    expect(app.table.clock).toBe(clock + 6)
  })
})

test('what was rolled on a format 2 campaign’s own table keeps its words', async () => {
  const app = await start()
  await openFolder(app, 'd20')
  expect(app.table.cards.at(-2)!.conditions[0]).toMatchObject({
    name: 'Salt',
    meaning: 'It is on everything.',
  })
})

test('a format 2 library keeps every horror, and what was deleted stays so', async () => {
  const app = await startWithLibrary()
  const { horrors } = await app.ask('library.list', { limit: 500 })
  const saved = JSON.parse(readFileSync(join(FIXTURE, 'library.json'), 'utf8'))
  expect(horrors).toEqual(expect.arrayContaining(saved.horrors))
  expect(saved.deleted).toHaveLength(1)
  expect(horrors.map(({ id }) => id)).not.toContain(saved.deleted[0])
})
