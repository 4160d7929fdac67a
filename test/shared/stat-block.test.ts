import { expect, test } from 'vitest'
import { parseStatBlock } from '../../src/shared/stat-block'
import { creatureLoss } from '../../src/shared/suggested-losses'

test.each([
  [
    '## **Drowned choir** CR 7\nCE Large undead (aquatic)',
    'Drowned choir',
    { size: 'Large', type: 'undead' },
  ],
  ['Name: Mite\nFine Magical Beast', 'Mite', { size: 'Tiny or less', type: 'magical beast' }],
  ['Hag\nMedium-size monstrous humanoid', 'Hag', { size: 'Medium', type: 'monstrous humanoid' }],
  ['Hit Dice: 4d12\nSanity loss: 1/1d6', '', null],
])('%j', (text, name, creature) => expect(parseStatBlock(text)).toMatchObject({ name, creature }))

test.each([
  ['Large undead\nHD 8d12\nBase attack +4/+8', '1/1d10'],
  ['Large undead\nSanity loss: 2', null],
  ['Large undead\nSeeing it costs 1/1d4', null],
])('%j is suggested %s', (text, loss) => expect(parseStatBlock(text).suggested).toBe(loss))

test.each([
  ['outsider', 'Colossal', '1d6/2d10'],
  ['vermin', 'Tiny or less', '0/1d4'],
  ['giant', 'Huge', '2/2d6'],
  ['animal', 'Large', '0/1d4'],
] as const)('%s, %s: %s', (type, size, loss) => expect(creatureLoss(type, size).loss).toBe(loss))
