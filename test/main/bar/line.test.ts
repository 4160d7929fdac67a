import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../support/service'

const NAMES = [
  'Tobren Ash',
  'Mirela Voss',
  'Ysolde Marr',
  'Old Kettle',
  'Théodora',
  'Ann',
  'Anna',
  'Jo',
  'Jo',
]
let app: TestApp
let id: Record<string, string>

beforeAll(async () => {
  app = await startApp({
    campaign: { rulesets: ['d20', 'gauges'], party: NAMES.map((name) => ({ name, wisdom: 12, sanity: 40 })) },
  })
  id = Object.fromEntries(app.table.cards.map(({ name, id }) => [name.split(' ')[0], id]))
  await app.act({ type: 'gauge', who: [id.Ysolde], kind: 'soul', fixed: 4 })
  await app.ask('library.save', { kind: 'creature', name: 'Drowned choir', loss: '1/1d8' })
  await app.ask('library.save', { kind: 'creature', name: 'Drowned sailor', loss: '0/1d4' })
})
afterAll(() => app.close())

const read = (line: string) => app.ask('bar.read', { line, chosen: [id.Old] })

async function commandOf(line: string) {
  const { choices, question, problem } = await read(line)
  expect({ question, problem, choices: choices.length }).toEqual({
    question: null,
    problem: null,
    choices: 1,
  })
  return (choices[0] as any).command
}

describe('a line with one meaning', () => {
  test.each<[string, object, string[]?]>([
    ['all 1/1d6', { type: 'check', loss: '1/1d6' }],
    ['ALL 2', { type: 'check', loss: '2' }],
    ['tobren mirela 0/1d4 the well', { loss: '0/1d4', cause: 'the well' }, ['Tobren', 'Mirela']],
    ['tob, mir 1 / 1 d4 + 1 3 ghouls', { loss: '1 / 1 d4 + 1', cause: '3 ghouls' }, ['Tobren', 'Mirela']],
    ['tobren ash old kettle d6', { loss: 'd6' }, ['Tobren', 'Old']],
    ['theodora 1', { loss: '1' }, ['Théodora']],
    ['ann 1', { loss: '1' }, ['Ann']],
    ['#9 1', { loss: '1' }, ['Jo']],
    ['0/1d3', { loss: '0/1d3' }, ['Old']],
    ['1/1d6 tobren mirela', { loss: '1/1d6' }, ['Tobren', 'Mirela']],
    ['1/1d6 all', { loss: '1/1d6' }],
    ['1/1d6 the ghost of tobren', { cause: 'the ghost of tobren' }, ['Old']],
    ['drowned choir tobren', { loss: '1/1d8' }, ['Tobren']],
    ['award 3 tobren', { points: 3 }, ['Tobren']],
    ['soul +3 ysolde', { boxes: 3 }, ['Ysolde']],
    ['all drowned choir', { loss: '1/1d8', creature: 'Drowned choir' }],
    ['voss drowned ch', { loss: '1/1d8' }, ['Mirela']],
    ['restoration tobren', { spell: 'restoration', casterLevel: 7 }, ['Tobren']],
    ['tobren restoration 12', { spell: 'restoration', casterLevel: 12 }, ['Tobren']],
    ['greater rest tobren', { spell: 'greater-restoration' }, ['Tobren']],
    ['mind blank mirela', { spell: 'mind-blank' }, ['Mirela']],
    ['award all 3 the bell', { type: 'award', points: 3, cause: 'the bell' }],
    ['soul ysolde +3', { type: 'mark', kind: 'soul', boxes: 3 }, ['Ysolde']],
    ['ysolde soul −2', { type: 'mark', boxes: -2 }, ['Ysolde']],
    [
      'soul ysolde great +2 a wight',
      { type: 'oppose', opponent: 2, offence: 2, cause: 'a wight' },
      ['Ysolde'],
    ],
  ])('%s', async (line, expected, names) => {
    expect(await commandOf(line)).toMatchObject({
      ...expected,
      who: names?.map((name) => id[name]) ?? app.ids,
    })
  })

  test.each([
    ['+2h', 7200],
    ['+10m', 600],
    ['+3 rounds', 18],
    ['+1d 6h', 108_000],
    ['+1.5h', 5400],
    ['+round', 6],
  ])('%s', async (line, seconds) => {
    expect(await commandOf(line)).toEqual({ type: 'advance', seconds })
  })
})

test('it says what Enter will do, and changes nothing', async () => {
  const { revision } = app.table
  expect((await read('restoration tobren')).choices).toMatchObject([
    {
      label: 'Restoration at caster level 7 for Tobren Ash',
      detail: 'Tobren Ash receives restoration (700 XP) and regains 7 (now 47).',
    },
  ])
  expect((await read('all 2')).choices[0].label).toBe('Loss of 2, no check for the party (9)')
  expect(app.table.revision).toBe(revision)
})

test.each([
  ['m 1/1d6', ['Mirela Voss 1/1d6', 'Ysolde Marr 1/1d6']],
  ['tobren jo 1 the well', ['tobren #8 1 the well', 'tobren #9 1 the well']],
  ['1/1d6 jo', ['1/1d6 #8', '1/1d6 #9']],
  ['heal jo', ['heal #8', 'heal #9']],
  ['stabilise jo', ['stabilise #8', 'stabilise #9']],
])('an ambiguous name asks: %s', async (line, retyped) => {
  const { question, choices } = await read(line)
  expect(question).toMatch(/^Which/)
  expect(choices.map((choice: any) => choice.retype)).toEqual(retyped)
})

test.each(['all drowned', '1/1d6 mire'])('a line with two meanings asks: %s', async (line) => {
  expect(await read(line)).toMatchObject({ question: 'Which do you mean?', choices: { length: 2 } })
})

test('with Fudge alone the gauge may go unnamed, and is asked for if there are several', async () => {
  const fudge = await startApp({
    campaign: { rulesets: ['gauges'], party: [{ name: 'Ada' }, { name: 'Bo' }] },
  })
  const read = (line: string) => fudge.ask('bar.read', { line, chosen: [] })
  await fudge.act({ type: 'gauge', who: fudge.ids, kind: 'soul', fixed: 4 })
  expect(await read('all great the crypt')).toMatchObject({
    question: null,
    choices: [{ command: { type: 'oppose', who: fudge.ids, kind: 'soul', opponent: 2, cause: 'the crypt' } }],
  })
  await fudge.act({ type: 'gauge', who: fudge.ids, kind: 'sanity', fixed: 4 })
  expect(await read('bo +3')).toMatchObject({
    question: 'Which do you mean?',
    choices: ['sanity', 'soul'].map((kind) => ({ command: { type: 'mark', kind, boxes: 3 } })),
  })
  await fudge.close()
})

test.each([
  ['frobnicate', /“frobnicate” is no character, command or horror/],
  ['tobren mirla 0/1d4', /“mirla 0\/1d4” is no character/],
  ['all 1/', /side is missing/],
  ['soul tobren +3', /Tobren Ash has no Soul gauge/],
  ['psychic all great', /Nobody has a Psychic gauge/],
  ['soul ysolde 0', /one box or more/],
  ['soul ysolde', /Follow Soul with boxes/],
  ['soul ysolde +1000000', /Boxes must be/],
  ['lesser restoration tobren', /no temporary episode/],
  ['+1d6', /Write time as/],
  ['+2', /Write time as/],
])('%s gets a reason', async (line, reason) => {
  expect(await read(line)).toMatchObject({ choices: [], problem: expect.stringMatching(reason) })
})

test.each([
  ['tob', 'ren'],
  ['tobren mire', 'la'],
  ['all drowned c', 'hoir'],
  ['all dead ri', 'sing'],
  ['an', ''],
  ['all 1/1d6 tob', ''],
])('completes %s', async (line, completion) => {
  expect((await read(line)).completion).toBe(completion)
})

test('names are parted from the words of an action, before or after', async () => {
  for (const line of ['tobren immediate care', 'immediate care tobren']) {
    expect((await read(line)).subjects).toContainEqual({ who: [id.Tobren], words: 'immediate care' })
  }
})

test('a planned horror is played by name, and offered once beside its copy in the library', async () => {
  const choir = { type: 'check', cause: 'Drowned choir', loss: '1/1d8' } as const
  const horrors = [{ ...choir, cause: 'The bell ringer', loss: '0' }, choir]
  await app.ask('play.annotate', { about: 'plan', id: 'bell', plan: { name: 'Bell', scenes: [{ horrors }] } })
  const slot = { plan: 'bell', scene: 0, place: 0 }
  expect((await read('all drowned choir')).choices).toMatchObject([{ slot: { ...slot, place: 1 } }])
  expect((await read('all ringer')).choices).toMatchObject([{ slot, command: { cause: 'The bell ringer' } }])

  const { id: entry } = await app.act(await commandOf('all ringer'))
  await app.ask('forecast.strike', { ...slot, entry })
  expect((await app.ask('forecast.plans', {}))[0].plan.scenes[0].horrors[0].ran).toBe(entry)
  expect((await read('all ringer')).choices).toMatchObject([{ slot: undefined }])
  await app.ask('play.undo', {})
  expect((await read('all ringer')).choices).toMatchObject([{ slot }])
  await expect(app.ask('forecast.strike', { ...slot, place: 2, entry })).rejects.toThrow(
    'no longer in the plan',
  )
})

test('a campaign with no gauges says that nobody has the one named', async () => {
  const plain = await startApp({ campaign: { rulesets: ['d20'], party: [{ name: 'Ada', wisdom: 12 }] } })
  const { problem } = await plain.ask('bar.read', { line: 'ada soul great', chosen: [] })
  await plain.close()
  expect(problem).toBe('Nobody has a Soul gauge.')
})
