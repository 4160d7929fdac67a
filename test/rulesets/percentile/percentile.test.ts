import { expect, test } from 'vitest'
import { sampleCampaign } from '../../../src/main/campaign/script'
import { readHorrors } from '../../../src/main/exchange/horror-import'
import { readParty } from '../../../src/main/exchange/party-import'
import { readEverything } from '../../support/reading'
import { startApp } from '../../support/service'
import { seat } from '../../support/table'
import { sample } from './sampling'
import { yearsOfPlay } from '../../support/years'
import play from './years'

const seated = (...party: { pow: number; int: number }[]) =>
  seat({ rulesets: ['percentile'], party: party.map((percentile) => ({ name: 'Ada', percentile })) })
const psyche = (app: { table: any }) => app.table.cards[0].percentile
const file = (json: object) => ({ name: 'a.json', text: JSON.stringify(json) })

test('the forecast agrees with a simulation', async () => {
  const party = [
    { pow: 70, int: 80 },
    { pow: 52, int: 40 },
    { pow: 14, int: 120 },
  ]
  const days = [
    ['0/1d4', '1/1d8', '1d3'],
    ['1d4/2d6', '0/1d6'],
  ]
  const app = await seated(...party)
  const scenes = days.map((day) => ({
    horrors: day.map((loss) => ({ type: 'percentile/check' as const, loss })),
  }))
  const exact: any[] = (await app.ask('forecast.odds', { scenes })).percentile!.characters
  sample(party, days, 400_000).forEach(({ meanLoss, ...chances }, place) => {
    expect(exact[place].meanLoss).toBeCloseTo(meanLoss, 1)
    for (const [name, chance] of Object.entries(chances)) expect(exact[place][name]).toBeCloseTo(chance, 2)
  })
})

test('a bout can be told in summary, and what it hid is offered when it is over', async () => {
  const app = await seated({ pow: 60, int: 70 })
  const check = { type: 'percentile/check' as const, who: app.ids, loss: '5' }
  await app.play(check, {
    'percentile/idea': 70,
    'percentile/hours': 9,
    'percentile/bout': 1,
    'percentile/rounds': 2,
  })
  const index = app.table.amendable!.characters[0].offers.flatMap(
    (offer: any) => offer.amendment?.index ?? [],
  )[0]
  await app.amend(
    { change: 'roll', index, value: 1 },
    { 'percentile/bout/summary': 9, 'percentile/boutHours': 2 },
  )
  expect(app.table.cards[0].conditions.map(({ name }) => name)).toEqual([
    'In hiding',
    'Temporary insanity',
    'Phobia',
  ])
  await app.play({ ...check, loss: '0/1' })
  expect(psyche(app).owed).toEqual([])
  await app.play({ type: 'advance', seconds: 7200 })
  await app.play(psyche(app).owed[0].command, { check: 1 })
  expect(psyche(app)).toMatchObject({ sanity: 55, owed: [] })
})

test('a tome has one first reading, and a study pays in full under its rating', async () => {
  const app = await seated({ pow: 60, int: 70 })
  const tome = { initialGain: 2, fullGain: 6, rating: 8 }
  const seen = []
  for (const study of [false, false, true, true]) {
    await app.play({ type: 'percentile/check', who: app.ids, loss: '1', cause: 'Daybook', tome, study })
    seen.push(psyche(app).mythos)
  }
  expect(seen).toEqual([2, 2, 8, 10])
})

test('bad input is refused beside its field', async () => {
  const app = await seated({ pow: 60, int: 70 })
  const refusal = async (command: any) => ((await app.call('play.act', { command })) as any).refusal.field
  expect(await refusal({ type: 'join', party: [{ name: 'Bo', percentile: { pow: 50, int: 0 } }] })).toMatch(
    /percentile\.int$/,
  )
  expect(
    await refusal({
      type: 'percentile/care',
      months: 500,
      patients: [{ who: app.ids[0], setting: 'private' }],
    }),
  ).toMatch(/months$/)
})

test.each([
  [-20, 41, 'fails (41 against 40 at −20) with an involuntary act and loses 1 (60 → 59)'],
  [10, 70, 'passes (70 against 70 at +10) and loses nothing'],
  [50, 100, 'fumbles (100 against 99 at +50) with an involuntary act and loses 1 (60 → 59)'],
])('a check names the GM’s modifier of %i', async (modifier, check, told) => {
  const app = await seated({ pow: 60, int: 70 })
  const said = await app.play({ type: 'percentile/check', who: app.ids, loss: '0/1', modifier }, { check })
  expect(said).toContain(`Ada ${told}.`)
})

test('sheets, Foundry actors and Dhole’s House files import, and only here', () => {
  const system = {
    characteristics: { pow: { value: 60 }, int: { value: 70 } },
    attribs: { san: { value: null, dailyLoss: 4 } },
    conditions: { tempoInsane: { value: true } },
    sanityLossEvents: [{ type: 'Ghoul', totalLoss: 3 }],
    special: { sanLoss: { checkPassed: 0, checkFailled: '1D6' } },
  }
  const items = [
    {
      type: 'skill',
      name: 'Cthulhu Mythos',
      system: { value: null, base: '1', adjustments: { personal: '4', experience: null } },
    },
    { type: 'status', name: 'Fear of wells', system: { type: { phobia: true } } },
  ]
  const actor = file({ name: 'Ada', system, items, _stats: { systemId: 'CoC7' } })
  const dhole = file({
    Investigator: {
      PersonalDetails: { Name: 'Bo', Portrait: 'AAAA' },
      Characteristics: { POW: '55', INT: '80', Sanity: '50', Luck: null },
      Skills: { Skill: { name: 'Cthulhu Mythos', value: '7' } },
    },
  })
  expect(readParty([actor, dhole], ['percentile']).rows).toMatchObject([
    {
      value: {
        percentile: {
          pow: 60,
          mythos: 5,
          tally: 4,
          usedTo: [{ creature: 'Ghoul', points: 3 }],
          phobias: ['Fear of wells'],
        },
      },
      remarks: [expect.stringContaining('left out')],
    },
    { value: { name: 'Bo', percentile: { pow: 55, int: 80, sanity: 50, mythos: 7 } }, portrait: 'AAAA' },
  ])
  expect(() => readParty([actor], ['d20'])).toThrow(/for Percentile Sanity, not d20/)
  const sheet = { name: 'a.csv', text: 'Name,POW,INT,SAN,Mythos\nAda,65 (32/13),70,41/65,5%' }
  expect(readParty([sheet], ['percentile']).rows[0].value).toMatchObject({
    percentile: { pow: 65, sanity: 41, mythos: 5 },
  })
  expect(readHorrors(actor, [], 'shock').rows[0].value?.horror).toMatchObject({
    kind: 'creature',
    loss: '0/1d6',
  })
})

test.each([
  ['the sample', () => sampleCampaign(Date.now(), 'percentile')],
  ['a long campaign', () => yearsOfPlay({ events: 2000, play })],
])('every view of %s can be drawn', async (_, records) => {
  const app = await startApp({ campaign: records() })
  expect(JSON.stringify(await readEverything(app))).not.toMatch(/"fault"|undefined|NaN|Infinity/)
  await app.close()
})
