import { expect, onTestFinished, test } from 'vitest'
import type { CommandInput } from '../../../src/shared/commands'
import type { Founding } from '../../../src/shared/founding'
import type { KnownRoll } from '../../../src/shared/rolls'
import { nameBesideMythos } from '../../../src/shared/rulesets/percentile/mythos'
import { parseStatBlock } from '../../../src/shared/stat-block'
import { startApp, type TestApp } from '../../support/service'
import { seat } from '../../support/table'

const campaignOf = (scores = {}): Omit<Founding, 'name'> => ({
  rulesets: ['percentile'],
  party: [{ name: 'Ada', percentile: { pow: 60, int: 70, connection: 'Her sister', ...scores } }],
})

async function seated(scores = {}) {
  const app = await seat(campaignOf(scores))
  return {
    app,
    who: app.ids,
    psyche: () => (app.table.cards[0] as any).percentile,
    kinds: () => (app.table.cards[0] as any).percentile.madnesses.map(({ kind }: any) => kind),
  }
}

const SHOCK = { 'percentile/idea': 70, 'percentile/hours': 9, 'percentile/bout': 1, 'percentile/rounds': 2 }

test.each([
  ['bout', '5', 1, ['temporary']],
  ['temporary insanity', '5', 0, []],
  ['bout of an indefinite insanity', '12', 1, ['indefinite']],
])('a veto of the %s takes only that, and what rests on it', async (_, loss, place, left) => {
  const { app, who, kinds } = await seated()
  await app.play({ type: 'percentile/check', who, loss }, SHOCK)
  const { veto } = app.table.amendable!.characters[0].conditions[place]
  await app.amend({ change: 'veto', who: who[0], insanity: veto, vetoed: true })
  expect(kinds()).toEqual(left)
})

/** Answers each roll that is asked for in turn, and gives their names and how it ended. */
async function withRealDice(app: TestApp, command: CommandInput, values: number[]) {
  const asked: string[] = []
  let rolls: KnownRoll[] = []
  for (;;) {
    const result = await app.call('play.act', { command, rolls, confirmed: true })
    if (!result.ok || result.value.status !== 'asks') return { asked, result }
    const [{ who, name, dice }] = result.value.asks
    rolls = [...result.value.rolls, { who, name, dice, value: values[asked.length], by: 'table' }]
    asked.push(name)
  }
}

test('real dice are asked for as the rules reach them, and a tens die of 11 is refused', async () => {
  const app = await startApp({ campaign: campaignOf() })
  onTestFinished(() => app.close())
  const [who, psyche] = [app.ids, () => (app.table.cards[0] as any).percentile]
  await app.ask('play.annotate', { about: 'campaign', dice: 'table' })
  const help = { type: 'percentile/self-help' as const, who, key: true }
  expect((await withRealDice(app, help, [85, 11])).result).toMatchObject({ refusal: { field: 'rolls.1' } })
  expect(psyche().sanity).toBe(60)
  expect((await withRealDice(app, help, [85, 10, 4])).asked).toEqual(['check', 'percentile/tens', 'gain'])
  expect(psyche().sanity).toBe(64)

  const { asked } = await withRealDice(app, { type: 'percentile/check', who, loss: '0/1d6' }, [90, 5, 71])
  expect(asked).toEqual(['check', 'loss', 'percentile/idea'])
  expect(psyche()).toMatchObject({ sanity: 59, madnesses: [] })
})

test.each([
  ['all 1/1d6 mythos the well', { type: 'percentile/check', loss: '1/1d6', mythos: true, cause: 'the well' }],
  ['all 1/1d6 the well, mythos', { mythos: true, cause: 'the well' }],
  ['all 1/1d6 a page of the Mythos', { cause: 'a page of the Mythos', mythos: true }],
  ['all mythos 1/1d6', { mythos: true, cause: undefined }],
  ['all 1/1d6 not mythos', { cause: 'not mythos' }],
  ['ada 0/1d4 SAN', { type: 'percentile/check', loss: '0/1d4' }],
  ['all rest', { type: 'percentile/rest' }],
  ['ada reality check', { type: 'percentile/reality' }],
  ['ada believes', { type: 'percentile/believe' }],
  ['all development phase', { type: 'percentile/develop' }],
  ['all award 1d6', { type: 'percentile/award', points: '1d6' }],
])('the command bar reads “%s”', async (line, command) => {
  const { app, who } = await seated({ unbeliever: true })
  const { choices } = await app.ask('bar.read', { line, chosen: who })
  expect(choices[0]).toMatchObject({ command: { ...command, who } })
  expect(choices[0].label.includes(', of the Mythos')).toBe('mythos' in command)
})

test.each([
  [
    'WELL DWELLER, drowned thing\nSTR 80 CON 65 SIZ 70 DEX 50 INT 45\nPOW 60 HP 13\nDamage Bonus: +1D4\nBuild: 1\n' +
      'Move: 8/10 swimming\nFighting 45% (22/9), damage 1D6+1D4\nArmor: 1-point skin.\n' +
      'Sanity Loss: 0/1D6 Sanity points to see a well dweller.',
    6,
  ],
  [
    'Well dweller\nchar. averages rolls\nSTR 80 (3D6+6) x5\nPOW 60 3D6 x5\nDodge 25% (12/5)\n' +
      'Sanity Loss: 1D3/1D20 Sanity points to see\nthe dweller.',
    20,
  ],
])('a pasted stat block is a creature (%#)', async (text, loss) => {
  const name = expect.stringMatching(/^well dweller/i)
  expect(parseStatBlock(text)).toMatchObject({ name, isCreature: true, givesLoss: true })
  const { app, who } = await seated()
  const said = await app.play({ type: 'percentile/check', who, loss: text }, { check: 100, ...SHOCK })
  expect(said.at(-1)).toContain(`loses ${loss} `)
})

test('an imported portrait belongs to its own investigator', async () => {
  const { app } = await seated()
  const jpeg = Buffer.from(
    'ffd8ffe000104a46494600010100000100010000ffc0000b080001000101011100ffd9',
    'hex',
  ).toString('base64')
  const file = (Name: string, Portrait: string | null) => ({
    text: JSON.stringify({
      Investigator: { PersonalDetails: { Name, Portrait }, Characteristics: { POW: '55', INT: '80' } },
    }),
  })
  const { rows } = await app.ask('exchange.readParty', { sources: [file('Bo', null), file('Cy', jpeg)] })
  expect(rows.map(({ portrait }) => portrait)).toEqual([undefined, jpeg])
  const { lines } = await app.act({ type: 'join', party: rows.map(({ value }) => value!) })
  expect(lines.map(({ who }) => who)).toEqual(app.ids.slice(1))
  await app.ask('display.setPortrait', { who: app.ids[2], data: jpeg })
})

test('a result on a mistyped INT is played again with the same dice', async () => {
  const { app, who, psyche, kinds } = await seated({ int: 7 })
  await app.play({ type: 'percentile/check', who, loss: '0/1d6' }, { check: 90, loss: 5, ...SHOCK })
  await app.play({ type: 'percentile/correct', who: who[0], int: 70 })
  expect(kinds()).toEqual([])
  app.load({ ...SHOCK, 'percentile/idea': 99 })
  await app.ask('play.replay', { entry: app.table.stale!.entry })
  expect(kinds()).toEqual(['temporary', 'bout'])
  expect(psyche()).toMatchObject({ sanity: 55, int: 70 })
})

test('a result on a mistyped Sanity is played again from the right one', async () => {
  const { app, who, psyche } = await seated({ sanity: 40 })
  await app.play({ type: 'percentile/check', who, loss: '0/1d6' }, { check: 50, loss: 3 })
  await app.play({ type: 'percentile/correct', who: who[0], sanity: 57 })
  await app.ask('play.replay', { entry: app.table.stale!.entry })
  expect(psyche()).toMatchObject({ sanity: 60, tally: { points: 0 } })
})

test.each([
  ['1/1d6 mythos', ''],
  ['The rift 1/1d6 (Mythos)', 'The rift'],
  ['0/1d4 mythos the well', 'the well'],
  ['1d4 a page of the Mythos', 'a page of the Mythos'],
  ['0/1d4 the well', null],
  ['Cultist 0/1d4\nSkills: Mythos 20%', null],
])('“%s” is a Mythos loss named %j', (text, name) => {
  expect(nameBesideMythos(text)).toBe(name)
})

test('the card says where the day’s fifth is reached, though Sanity has risen since', async () => {
  const { app, who, psyche } = await seated()
  await app.play({ type: 'percentile/check', who, loss: '4' })
  await app.play({ type: 'percentile/award', who, points: 3 })
  expect(psyche().tally).toEqual({ points: 4, limit: 12, breaksAt: 51 })
})

test('the campaign’s summary counts bouts of madness', async () => {
  const { app, who } = await seated()
  await app.play({ type: 'percentile/check', who, loss: '5' }, SHOCK)
  await app.play({ type: 'percentile/check', who, loss: '1', after: 60 }, SHOCK)
  expect(JSON.stringify(await app.ask('history.summary', { of: 'campaign' }))).toContain('2 bouts of madness')
})
