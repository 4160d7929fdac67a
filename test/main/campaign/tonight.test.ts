import { expect, onTestFinished, test } from 'vitest'
import { horrorCommand, type Horror } from '../../../src/shared/horror'
import { nameBesideLoss } from '../../../src/shared/loss-reading/name'
import { d20Odds } from '../../rulesets/d20/forecast/odds'
import { startApp } from '../../support/service'

const PARTY = ['Ada', 'Tobren', 'Cy'].map((name) => ({ name, wisdom: 18 }))
const horror = (cause: string, loss: string, more = {}) => ({ type: 'check' as const, cause, loss, ...more })

async function start() {
  const app = await startApp({ campaign: { party: PARTY } })
  onTestFinished(app.close)
  const plan = (id: string, scenes: any[]) =>
    app.ask('play.annotate', { about: 'plan', id, plan: { name: id, scenes } })
  const read = (line: string) => app.ask('bar.read', { line, chosen: app.ids })
  return { app, plan, read, tonight: () => app.ask('forecast.tonight', {}) }
}

test('the plan takes the chart’s place once there is one, until the GM chooses', async () => {
  const { app, plan, tonight } = await start()
  expect(await tonight()).toMatchObject({ show: 'chart', open: null })
  await plan('mill', [{ name: 'Door', notes: 'Locked', readAloud: 'It creaks.', horrors: [] }])
  await plan('well', [{ horrors: [] }])
  expect(await tonight()).toMatchObject({ show: 'plan', open: { plan: 'well', title: 'Scene 1' } })
  await app.ask('play.annotate', { about: 'tonight', show: 'chart' })
  await app.ask('play.annotate', { about: 'tonight', plan: 'mill' })
  expect(await tonight()).toMatchObject({ show: 'chart', open: { scene: { readAloud: 'It creaks.' } } })
})

test('a scene stays up after its last horror, until the GM turns to the next', async () => {
  const { app, plan, tonight } = await start()
  await plan('mill', [{ horrors: [horror('Rats', '1')] }, { name: 'Loft', horrors: [] }])
  const { id: entry } = await app.act({ ...horror('Rats', '1'), who: app.ids })
  await app.ask('forecast.strike', { plan: 'mill', scene: 0, place: 0, entry })
  expect((await tonight()).open).toMatchObject({ place: 0, next: 'Loft', between: false })
  await app.ask('forecast.turnTo', { plan: 'mill', scene: 1 })
  expect((await tonight()).open).toMatchObject({ place: 1, next: null, between: true })
  await expect(app.ask('forecast.turnTo', { plan: 'mill', scene: 2 })).rejects.toThrow(
    'no longer in the plan',
  )
})

test('a plan that was played without turning opens at the first scene to come', async () => {
  const { app, plan, tonight } = await start()
  const { id: ran } = await app.act({ ...horror('Rats', '1'), who: app.ids })
  await plan('mill', [{ horrors: [horror('Rats', '1', { ran })] }, { horrors: [horror('Owl', '1')] }])
  expect((await tonight()).open?.place).toBe(1)
  await app.ask('play.undo', {})
  expect((await tonight()).open?.place).toBe(0)
})

test('a horror with targets is in their odds alone', async () => {
  const { app } = await start()
  const scenes = [{ horrors: [horror('Tome', '7', { targets: [app.ids[1]] }), horror('Rats', '2')] }]
  const { characters } = d20Odds(await app.ask('forecast.odds', { scenes }))
  expect(characters.map(({ meanLoss }) => meanLoss)).toEqual([2, 9, 2])
})

test('the command bar runs a horror for its targets, unless others are named', async () => {
  const { app, plan, read } = await start()
  const [ada, tobren] = app.ids
  await plan('mill', [{ horrors: [horror('Red ledger', '7', { targets: [tobren] })] }])
  expect((await read('red ledger')).choices).toMatchObject([{ command: { who: [tobren] } }])
  expect((await read('ada red ledger')).choices).toMatchObject([{ command: { who: [ada] } }])
})

test('one reader does not strike another’s copy from the plan', async () => {
  const { app, plan, tonight } = await start()
  await plan('mill', [{ horrors: app.ids.map((id) => horror('Tome', '1', { targets: [id] })) }])
  const { id: entry } = await app.act({ ...horror('Tome', '1'), who: [app.ids[1]] })
  await app.ask('forecast.met', { entry })
  expect((await tonight()).open?.scene.horrors.map(({ ran }) => ran)).toEqual([undefined, entry, undefined])
})

test('a tome remembers its readers, but not a reading that was undone', async () => {
  const { app } = await start()
  for (const who of app.ids) await app.act({ ...horror('Red Ledger', '1'), who: [who] })
  await app.ask('play.undo', {})
  expect(await app.ask('forecast.metBy', { tomes: [{ name: 'red ledger' }, { name: 'Other' }] })).toEqual({
    'red ledger': app.ids.slice(0, 2),
    Other: [],
  })
})

test.each([
  ['d20', { wisdom: 18 }, { cut: 5 }],
  ['bonds', { bonds: { pow: 18, cha: 10 } }, { cut: 5 }],
  ['percentile', { percentile: { pow: 90, int: 50 } }, { initialGain: 5 }],
] as const)(
  'in %s a renamed tome keeps its readers, and takes no more of their maximum',
  async (id, sheet, cost) => {
    const app = await startApp({ campaign: { rulesets: [id], party: [{ name: 'Ada', ...sheet }] } })
    onTestFinished(app.close)
    const read = async (tome: Horror) => {
      await app.act(horrorCommand(tome, app.ids, [{ id }], app.table))
      const [card] = app.table.cards
      return (card.mind ?? card.agent ?? card.percentile)!.maximum
    }
    let tome = await app.ask('library.save', { kind: 'tome', name: 'Red Ledgr', loss: '1', ...cost })
    const maximum = await read(tome)
    for (const name of ['Red Ledger', 'The Red Ledger'])
      tome = await app.ask('library.save', { ...tome, name })
    expect(await app.ask('forecast.metBy', { tomes: [tome] })).toEqual({ 'The Red Ledger': app.ids })
    expect(await read(tome)).toBe(maximum)
    const other = await app.ask('library.save', { kind: 'tome', name: 'Blue Ledger', loss: '1', ...cost })
    expect(await read(other)).toBe(maximum - 5)
  },
)

test('a pin is one campaign’s, and the library’s own pin stands until a campaign takes it off', async () => {
  const { app } = await start()
  const save = (name: string, pinned: boolean) =>
    app.ask('library.save', { kind: 'shock', name, loss: '1', pinned })
  const pins = async () => (await app.ask('library.list', { pinned: true })).horrors.map(({ name }) => name)
  const [old, own] = [await save('Old', true), await save('Own', false)]
  await app.ask('play.annotate', { about: 'horror', id: own.id, pinned: true })
  expect(await pins()).toEqual(['Old', 'Own'])
  await app.ask('play.annotate', { about: 'horror', id: old.id, pinned: false })
  expect(await pins()).toEqual(['Own'])
  await app.ask('campaigns.create', { name: 'Another', party: PARTY })
  expect(await pins()).toEqual(['Old'])
})

test('the command bar casts the one spell at any level, and asks before the whole party pays', async () => {
  const { app, read } = await start()
  const command = { loss: '6', cause: 'Casting a spell, level 3', who: [app.ids[1]] }
  for (const line of ['tobren spell 3', 'tobren casting level 3'])
    expect(await read(line)).toMatchObject({ question: null, choices: [{ command }] })
  expect((await read('casting a spell level 3')).question).not.toBeNull()
})

test('the command bar keeps a name that comes before its loss, and doubts what may be a slip', async () => {
  const { app, read } = await start()
  const command = { loss: '0/1d6', cause: 'Ghoul pack' }
  expect(await read('Ghoul pack 0/1d6')).toMatchObject({ question: null, choices: [{ command }] })
  for (const line of ['tobren Ghoul pack 0/1d6', 'Ghoul pack: 0/1d6 tobren'])
    expect((await read(line)).choices).toMatchObject([{ command: { ...command, who: [app.ids[1]] } }])
  for (const line of ['otbren 0/1d6', 'tobrn and adda 0/1d6', 'awrad everybody 1d6'])
    expect((await read(line)).question).not.toBeNull()
})

test.each([
  ['Ghoul pack 0/1d6', 'Ghoul pack'],
  ['Ghoul pack: 0 / 1D6 SAN', 'Ghoul pack'],
  ['**Ghoul pack** (SAN loss 0/1d6)', 'Ghoul pack'],
  ['1/1d8 – the choir', 'the choir'],
  ['3 ghouls\t1/1d6+1', '3 ghouls'],
  ['Ghoul (aquatic) 1d4', 'Ghoul (aquatic)'],
  ['The ledger 2', 'The ledger'],
  ['1/1d6', ''],
  ['Sanity loss: 1/1d6.', ''],
  ['0/1d6 Sanity points to see a ghoul', ''],
  ['Anyone who sees it loses 1/1d6', ''],
  ['0/1d4, or 1/1d8 by night', ''],
  ['1/1d', ''],
])('the name in %j is %j', (text, name) => {
  expect(nameBesideLoss(text)).toBe(name)
})

test('a tome cuts its reader’s maximum once, in the same undo as its loss', async () => {
  const { app } = await start()
  const tome = await app.ask('library.save', { kind: 'tome', name: 'Red ledger', loss: '2', cut: 5 })
  const read = () => app.act(horrorCommand(tome, [app.ids[0]], [{ id: 'd20' }], app.table))
  const scores = () => app.table.cards.map(({ mind }) => `${mind!.sanity}/${mind!.maximum}`)
  await read()
  expect(scores()).toEqual(['83/85', '90/90', '90/90'])
  await read()
  expect(scores()[0]).toBe('81/85')
  await app.ask('play.undo', {})
  await app.ask('play.undo', {})
  expect(scores()[0]).toBe('90/90')
  await read()
  expect(scores()[0]).toBe('83/85')
})

test('a cut is in the odds once, off the tally, and brings breaking point nearer', async () => {
  const { app } = await start()
  const odds = async (...horrors: any[]) =>
    d20Odds(await app.ask('forecast.odds', { scenes: [{ horrors }] })).characters[0]
  const tome = horror('Ledger', '5', { cut: 20 })
  // 90 breaks on 18, and what is left of it after the cut on 14.
  expect(await odds(tome, tome, horror('Rats', '3'))).toMatchObject({ meanLoss: 33, indefinite: 0 })
  expect(await odds(tome, tome, horror('Rats', '4'))).toMatchObject({ meanLoss: 34, indefinite: 1 })
  expect(await odds({ ...tome, cut: 85 })).toMatchObject({ indefinite: 0, zero: 1, breaks: 1 })
})

test('in Bonds a named loss, a spell’s level, and a tome’s readers and cut work as well', async () => {
  const party = ['Ines', 'Dell'].map((name) => ({ name, bonds: { pow: 18, cha: 10 } }))
  const app = await startApp({ campaign: { rulesets: ['bonds'], party } })
  onTestFinished(app.close)
  const [ines] = app.ids
  const tome = await app.ask('library.save', { kind: 'tome', name: 'The file', loss: '2', cut: 15 })
  const { who, ...threat } = horrorCommand(tome, [ines], [{ id: 'bonds' }], app.table)
  const horrors = [threat, threat].map((each) => ({ ...each, targets: who }))
  const { bonds } = await app.ask('forecast.odds', { scenes: [{ horrors }] })
  expect(bonds?.characters).toMatchObject([{ meanLoss: 8 }, { meanLoss: 0 }])
  await app.act({ ...threat, who })
  await app.act({ ...threat, who })
  expect(app.table.cards[0].agent).toMatchObject({ sanity: 82, unnatural: 15, maximum: 84 })
  expect(await app.ask('forecast.metBy', { tomes: [{ name: 'The file' }] })).toEqual({ 'The file': [ines] })

  const read = async (line: string) => (await app.ask('bar.read', { line, chosen: app.ids })).choices
  expect(await read('Ghoul pack 0/1d6 violence')).toMatchObject([
    { command: { cause: 'Ghoul pack', source: 'violence' } },
  ])
  await app.ask('library.save', { kind: 'spell', name: 'Warding', loss: '1d4', perLevel: true })
  expect(await read('dell warding 3')).toMatchObject([{ command: { loss: '3d4' } }])
})
