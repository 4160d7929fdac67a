import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseStatBlock } from '../../src/shared/stat-block'
import { creatureIn, creatureLoss } from '../../src/shared/rulesets/d20/suggested-losses'

test.each([
  [
    '## **Drowned choir** CR 7\nCE Large undead (aquatic)',
    'Drowned choir',
    { size: 'Large', type: 'undead' },
  ],
  ['Name: Mite\nFine Magical Beast', 'Mite', { size: 'Tiny or less', type: 'magical beast' }],
  ['Hag\nMedium-size monstrous humanoid', 'Hag', { size: 'Medium', type: 'monstrous humanoid' }],
  ['Hit Dice: 4d12\nSanity loss: 1/1d6', '', null],
])('%j', (text, name, creature) =>
  expect([parseStatBlock(text).name, creatureIn(parseStatBlock(text))]).toEqual([name, creature]),
)

test.each([
  ['Large undead\nHD 8d12\nBase attack +4/+8', false],
  ['Large undead\nHit Dice: 8d12\nIts stare erodes sanity.', false],
  ['Tiny undead\nHit Dice: 1/2d8', false],
  ['Large undead\nAll must make a Sanity check or lose 2d6.', true],
  ['Large undead\nSanity loss: none', true],
  ['Large undead\nSanity loss: 2', true],
  ['Large undead\nSeeing it costs 1/1d4', true],
])('%j gives a loss: %s', (text, gives) => expect(parseStatBlock(text).givesLoss).toBe(gives))

test.each([
  ['outsider', 'Colossal', '1d6/2d10'],
  ['vermin', 'Tiny or less', '0/1d4'],
  ['giant', 'Huge', '2/2d6'],
  ['animal', 'Large', '0/1d4'],
] as const)('%s, %s: %s', (type, size, loss) => expect(creatureLoss(type, size).loss).toBe(loss))

test('a block with no loss is named without its CR, and has a size and type to go by', () => {
  const text = readFileSync('test/fixtures/import/block-bracketed-cr.txt', 'utf8')
  expect(parseStatBlock(text)).toMatchObject({ name: 'Mire Warden', size: 'large', givesLoss: false })
})

test.each([
  ['Ghoul [CR 1/2]', 'Ghoul'],
  ['Ghoul – CR 1', 'Ghoul'],
  ['Ghoul\tCR1', 'Ghoul'],
  ['CR 1: Ghoul', 'Ghoul'],
  ['Ghoul (aquatic, CR 1)', 'Ghoul (aquatic)'],
  ['Ghoul (aquatic) (CR 1)', 'Ghoul (aquatic)'],
  ['CRAWLER', 'CRAWLER'],
])('the heading %j names %j', (heading, name) => expect(parseStatBlock(`${heading}\nhp 9`).name).toBe(name))

test.each([
  ['Deep lurker\nSTR 70 CON 50\nSanity Loss: 0/1d6', true],
  ['Deep lurker\nSanity Loss: 0/1d6 to see it', true],
  ['Ledger of Names\nSanity Loss: 1d6\nStudy: 4 weeks', false],
])('%j, with no d20 type, is a creature: %s', (text, is) => expect(parseStatBlock(text).isCreature).toBe(is))
