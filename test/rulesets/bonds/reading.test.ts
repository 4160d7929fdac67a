import { expect, test } from 'vitest'
import { makeBonds, parseBonds } from '../../../src/shared/rulesets/bonds/bond-list'
import { nameBesideSource, sourceIn } from '../../../src/shared/rulesets/bonds/sources'
import { team } from './team'

test('bonds are read as people type them', () => {
  const bonds = [
    { name: 'Spouse', score: 10 },
    { name: 'Kim', score: 7, teammate: true },
    { name: 'Old Tom' },
  ]
  for (const text of [
    'Spouse 10, Kim (teammate): 7, Old Tom',
    'Spouse (10)\nKim 7 (teammate)\nOld Tom\n',
    makeBonds(bonds),
  ])
    expect(parseBonds(text)).toEqual(bonds)
  const awkward = [{ name: 'Ann, of Unit 7', score: 0 }]
  expect(parseBonds(makeBonds(awkward))).toEqual(awkward)
})

test.each([
  ['1/1d6 SAN from helplessness', 'helplessness', ''],
  ['The roadblock 0/1d4 (Violence)', 'violence', 'The roadblock'],
  ['0/1d4 u', 'unnatural', ''],
  ['0/1d4 under the bed', undefined, 'under the bed'],
  ['0/1d4 from violence or helplessness', undefined, ''],
])('“%s” is from %s', (text, source, name) => {
  expect([sourceIn(text), nameBesideSource(text)]).toEqual([source, name])
})

test.each([
  ['all 0/1d4 violence', { loss: '0/1d4', source: 'violence' }],
  ['ada 1/1d6 SAN from helplessness', { loss: '1/1d6', source: 'helplessness' }],
  ['all 2 u the well', { loss: '2', source: 'unnatural', cause: 'the well' }],
  ['all 0/1d4 the ambush, violence', { source: 'violence', cause: 'the ambush' }],
  ['all violence 0/1d4', { source: 'violence', cause: undefined }],
  ['0/1d4 for ada h the cellar', { source: 'helplessness', cause: 'the cellar' }],
  ['under fire', { source: 'violence', cause: 'Coming under fire' }],
])('the command bar reads “%s”', async (line, command) => {
  const game = await team()
  expect(await game.ask('bar.read', { line, chosen: game.ids })).toMatchObject({
    choices: [{ command }],
  })
})

const actor = (system: object, more = {}) => ({
  text: JSON.stringify({ name: 'Cy', _stats: { systemId: 'deltagreen' }, system, ...more }),
})
const statistics = { pow: { value: 13 }, cha: { value: 11 } }

test('a Foundry agent keeps namesake bonds, marks and uncured disorders, and unset Sanity is worked out', async () => {
  const game = await team()
  const items = [
    { type: 'bond', name: 'Sam', system: { score: 9 } },
    { type: 'bond', name: 'Sam', system: { score: 0 } },
    { type: 'motivation', name: 'Duty', system: { disorder: 'Fear of dogs, large', crossedOut: true } },
    { type: 'motivation', name: 'Fishing', system: { disorder: 'Rage', disorderCured: true } },
  ]
  const sanity = {
    value: 100,
    currentBreakingPoint: 101,
    adaptations: { violence: { incident1: true, incident3: true } },
  }
  const source = actor(
    { statistics, sanity, wp: { value: 8 }, skills: { unnatural: { proficiency: 4 } } },
    { type: 'agent', items },
  )
  const { rows } = await game.ask('exchange.readParty', { sources: [source] })
  await game.play({ type: 'join', party: [rows[0].value!] })
  expect(game.agent(1)).toMatchObject({
    sanity: 65,
    breakingPoint: 52,
    willpower: 8,
    maximum: 95,
    violence: 2,
    helplessness: 0,
    restless: false,
    bonds: [
      { name: 'Sam', score: 9 },
      { name: 'Sam', score: 0 },
    ],
    motivations: [{ text: 'Fishing' }],
    insanities: [{ name: 'Fear of dogs, large' }],
  })
})

test('a Foundry creature is a horror, and a sheet of horrors may give sources or books', async () => {
  const game = await team()
  const read = async (source: { text: string }) =>
    (await game.ask('exchange.readHorrors', { source })).rows.map(({ value }) => value?.horror)
  expect(
    await read(
      actor({ statistics, sanity: { successLoss: '1D4', failedLoss: '1D10' } }, { type: 'unnatural' }),
    ),
  ).toMatchObject([{ kind: 'creature', loss: '1d4/1d10', source: 'unnatural' }])
  const horrors = await read({
    text: 'Name,Loss,Source\nAmbush,0/1d4,Violence\nCell,0/1 helplessness,\nGhoul,0/1d6,Bestiary p. 9',
  })
  expect(horrors.map((horror) => Reflect.get(horror!, 'source'))).toEqual([
    'violence',
    'helplessness',
    undefined,
  ])
})

test('the team’s own CSV comes back whole, and a bond above CHA is named in its column', async () => {
  const game = await team({
    sanity: 41,
    breakingPoint: 36,
    violence: 3,
    motivations: [{ text: 'Tea, hot' }],
    disorders: ['Rage'],
  })
  const read = async (text: string) => (await game.ask('exchange.readParty', { sources: [{ text }] })).rows
  const [{ value }] = await read(await game.ask('exchange.partyCsv', {}))
  await game.play({ type: 'join', party: [value!] })
  expect(game.agent(1)).toMatchObject({ ...game.agent(0), insanities: [{ name: 'Rage' }] })
  expect((await read('Name,POW,CHA,Bonds\nCy,10,8,Kim 9'))[0].problems).toMatchObject([{ column: 'Bonds' }])
})
