import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../support/service'

const NAMES = ['Tobren Anders', 'Mirela', 'Andrea', 'Theo Smith']
const ALL = 'for the party (4)'
let app: TestApp

beforeAll(async () => {
  app = await startApp({ campaign: { party: NAMES.map((name) => ({ name, wisdom: 12, sanity: 40 })) } })
  await app.ask('library.save', { kind: 'creature', name: 'Drowned choir', loss: '1/1d8' })
})
afterAll(() => app.close())

/** What the bar offers, after a question mark if Enter would not play it. */
async function offer(line: string, within = app) {
  const { choices, question } = await within.ask('bar.read', { line, chosen: within.ids })
  const labels = choices.map(({ label }) => label.replace(/, to Day.*/, '').replace(/^Sanity check /, ''))
  return question ? ['?', ...labels] : labels
}

test.each([
  ['10 min', 'Advance 10 minutes'],
  ['1 hour', 'Advance 1 hour'],
  ['3 rounds', 'Advance 3 rounds'],
  ['2h', 'Advance 2 hours'],
  ['1d 6h', 'Advance 1 day 6 hours'],
  ['1 hour and 30 mins later', 'Advance 1 hour 30 minutes'],
  ['an hour', 'Advance 1 hour'],
  ['half an hour', 'Advance 30 minutes'],
  ['1/2 hour', 'Advance 30 minutes'],
  ['1,5 hours', 'Advance 1 hour 30 minutes'],
  ['wait 2 days', 'Advance 2 days'],
  ['1 month', 'Advance 30 days'],
  [' + 2 h ', 'Advance 2 hours'],
  ['tobren and mirela 1/1d6', '1/1d6 for Tobren Anders and Mirela'],
  ['mirela & theo 1/1d6', '1/1d6 for Mirela and Theo Smith'],
  ['mirela, and andrea 1/1d6', '1/1d6 for Mirela and Andrea'],
  ['the 1/1d6', '1/1d6 for Theo Smith'],
  ['the party 1/1d6', `1/1d6 ${ALL}`],
  ['1/1d6 for tobren', '1/1d6 for Tobren Anders'],
  ['1/1d6 for tob and mir', '1/1d6 for Tobren Anders and Mirela'],
  ['1/1d6 tobren the well', '1/1d6 for Tobren Anders: the well'],
  ['1/1d6 the well for mirela', '1/1d6 for Mirela: the well'],
  ['1/1d6 the well', `1/1d6 ${ALL}: the well`],
  ['1/1d6 a ghoul', `1/1d6 ${ALL}: a ghoul`],
  ['1/1d6 theo’s corpse', `1/1d6 ${ALL}: theo’s corpse`],
  ['all 1/1d6 mirela is eaten', `1/1d6 ${ALL}: mirela is eaten`],
  ['all but tobren and theo 1/1d6', '1/1d6 for Mirela and Andrea'],
  ['all except for tobren and theo 1/1d6', '1/1d6 for Mirela and Andrea'],
  ['all 1/1d6 except tobren theo', '1/1d6 for Mirela and Andrea'],
  ['1/1d6 not tobren theo', '1/1d6 for Mirela and Andrea'],
  ['all 1/1d6 - the well', `1/1d6 ${ALL}: the well`],
  ['all 1/1d6: the well', `1/1d6 ${ALL}: the well`],
  ['all 1/1d6 - 2', `1/1d6-2 ${ALL}`],
  ['all 1/1d6 + 2 the well', `1/1d6+2 ${ALL}: the well`],
  ['all 1/1d6-2 ghouls', `1/1d6-2 ${ALL}: ghouls`],
  ['2 d 6', `Loss of 2d6, no check ${ALL}`],
  ['2 the well', `Loss of 2, no check ${ALL}: the well`],
  ['check tobren 1/1d6', '1/1d6 for Tobren Anders'],
  ['sanity check for mirela 1/1d6', '1/1d6 for Mirela'],
  ['mirela loses 3', 'Loss of 3, no check for Mirela'],
  ['award 3 to mirela', 'Story award of 3 for Mirela'],
  ['cast restoration on mirela', 'Restoration at caster level 7 for Mirela'],
  ['restoration 9 mirela', 'Restoration at caster level 9 for Mirela'],
  ['drowned choir for mirela', '1/1d8 for Mirela: Drowned choir'],
])('%s is played as meant', async (line, label) => {
  expect(await offer(line)).toEqual([label])
})

test.each([
  ['all 1/1d6 - 2 ghouls', `1/1d6 ${ALL}: 2 ghouls`, `1/1d6-2 ${ALL}: ghouls`],
  ['all 3 ghouls 1/1d6', `1/1d6 ${ALL}: 3 ghouls`, `Loss of 3, no check ${ALL}: ghouls 1/1d6`],
  ['all 1 1d6', `1/1d6 ${ALL}`, `Loss of 1, no check ${ALL}: 1d6`],
  ['1/1d6 mirela screams', '1/1d6 for Mirela: screams', `1/1d6 ${ALL}: mirela screams`],
  ['1/1d6 the well mirela', '1/1d6 for Mirela: the well', `1/1d6 ${ALL}: the well mirela`],
  ['mirela 1/1d6 andrea', '1/1d6 for Mirela and Andrea', '1/1d6 for Mirela: andrea'],
  ['mirela 1/1d6 andrea 0/1d4', '1/1d6 for Mirela: andrea 0/1d4'],
  ['2 mi', 'Advance 2 minutes', 'Loss of 2, no check for Mirela'],
  ['mirela 10 min', 'Advance 10 minutes'],
  ['10 minuts', `Loss of 10, no check ${ALL}: minuts`],
  ['1d4 rounds', `Loss of 1d4, no check ${ALL}: rounds`],
  ['1/1d6 thrown on anders', '1/1d6 for Tobren Anders: thrown', `1/1d6 ${ALL}: thrown on anders`],
  ['mirela -3', 'Loss of 3, no check for Mirela'],
  ['mirela 5 back', 'Loss of 5, no check for Mirela: back'],
  ['mirela loses 5 luck', 'Loss of 5, no check for Mirela: luck'],
  ['mirela 1d6 hp', 'Loss of 1d6, no check for Mirela: hp'],
  ['award mirela 3 willpower', 'Story award of 3 for Mirela: willpower'],
  ['1d', 'Advance 1 day'],
  ['drow', `1/1d8 ${ALL}: Drowned choir`],
])('%s is asked about', async (line, ...labels) => {
  expect(await offer(line)).toEqual(['?', ...labels])
})

test.each([
  'end',
  'all end',
  'mirela +3',
  'check tobren 2',
  '8pm',
  '1:30',
  'tobren and mirla 1/1d6',
  'all but mirla 2',
  '1,5',
])('%s plays nothing', async (line) => expect(await offer(line)).toEqual([]))

test('a check of the party names each of them', async () => {
  const { choices } = await app.ask('bar.read', { line: 'all 1/1d6', chosen: [] })
  expect(choices[0].detail).toBe('Tobren Anders, Mirela, Andrea and Theo Smith.')
})

test('with gauges alone, a time marks no boxes', async () => {
  const fudge = await startApp({ campaign: { rulesets: ['gauges'], party: [{ name: 'Ada' }] } })
  await fudge.act({ type: 'gauge', who: fudge.ids, kind: 'soul', fixed: 4 })
  expect(await offer('3 rounds', fudge)).toEqual(['Advance 3 rounds'])
  await fudge.close()
})

test('#2 is the second card, and whoever is away comes after the last', async () => {
  await app.act({ type: 'presence', who: [app.ids[0]], presence: 'away' })
  expect(await offer('#2 1/1d6')).toEqual(['1/1d6 for Andrea'])
  const { subjects } = await app.ask('bar.read', { line: '#4 back', chosen: [] })
  expect(subjects).toContainEqual({ who: [app.ids[0]], words: 'back' })
})
