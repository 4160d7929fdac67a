import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readParty } from '../../../src/main/exchange/party-import'

const fixture = (name: string, change?: (json: any) => unknown) => {
  const json = JSON.parse(readFileSync(`test/fixtures/import/${name}`, 'utf8'))
  change?.(json)
  return { name, text: JSON.stringify(json) }
}

test('a CoC7 investigator comes whole, with semicolons in its names', () => {
  expect(readParty([fixture('coc7-investigator.json')], ['percentile']).rows[0].value).toMatchObject({
    name: 'Edith Crane',
    player: 'Jo',
    percentile: {
      pow: 65,
      int: 80,
      sanity: 52,
      luck: 45,
      mythos: 7,
      tally: 8,
      initiated: true,
      usedTo: [{ creature: 'Well dweller, young', points: 4 }],
      phobias: ['Wells, cisterns'],
      manias: ['Counting'],
    },
  })
})

test.each([
  [{ value: 0, base: '5', adjustments: { personal: 4 } }, 0],
  [{ value: '12', base: '5', adjustments: { personal: 4 } }, 12],
  [{ value: null, base: null, adjustments: { personal: '4', experience: 2 } }, 6],
  [{ value: 30, base: '1', adjustments: { base: 1, personal: null, experience: 2 } }, 3],
])('a CoC7 skill of %j is Mythos %i', (skill, mythos) => {
  const actor = fixture('coc7-investigator.json', ({ items }) => (items[0].system = skill))
  expect(readParty([actor], ['percentile']).rows[0].value?.percentile?.mythos).toBe(mythos)
})

test('an agent’s Sanity and Willpower above their limits are remarked on, and keep nobody out', () => {
  const actor = fixture('deltagreen-agent.json', ({ system }) => (system.sanity.value = 99))
  expect(readParty([actor], ['bonds']).rows[0]).toMatchObject({
    problems: [],
    remarks: ['Sanity: Unnatural 2 holds it to 97.', 'Willpower: POW holds it to 9.'],
  })
})

test.each([
  ['coc7-investigator.json', 'percentile', 'CoC7'],
  ['deltagreen-agent.json', 'bonds', 'deltagreen'],
  ['foundry-d35e.json', 'd20', 'Foundry'],
] as const)('the fields of %s tell only where no system is named', (name, ruleset, own) => {
  const from = (systemId?: string) => [
    fixture(name, (actor) => Object.assign(actor, { _stats: { systemId }, flags: {} })),
  ]
  expect(readParty(from(), [ruleset]).rows[0].problems).toEqual([])
  expect(() => readParty(from('other'), [ruleset])).toThrow(new RegExp(`${own}.*“other”`))
})

test('a sheet may head its names “Agent”', () => {
  const { rows } = readParty([{ name: 'a.csv', text: 'Agent,POW,CHA\nBo,12,10' }], ['bonds'])
  expect(rows[0].value).toMatchObject({ name: 'Bo' })
})
