import { horror, type Horror } from '../../shared/horror'
import {
  creatureLoss,
  SHOCKS,
  SPELL_COSTS,
  SPELL_LEVELS,
  spellName,
  TOMES,
} from '../../shared/rulesets/d20/suggested-losses'
import { keysOf } from '../../shared/words'

const CREATURES = [
  ['Small', 'fey'],
  ['Medium', 'undead'],
  ['Medium', 'outsider'],
  ['Large', 'aberration'],
  ['Large', 'construct'],
  ['Huge', 'dragon'],
] as const

/** The gauge rules suggest no numbers, so these only show the form. */
const FUDGE_EXAMPLES = [
  { name: 'Whispers in the dark', gauge: 'Sanity', opponent: 0 },
  { name: 'A corpse that sits up', gauge: 'Sanity', opponent: 1, offence: 1 },
  { name: 'A wraith’s touch', gauge: 'Soul', opponent: 2, offence: 1 },
  { name: 'A mind that pushes back', gauge: 'Psychic', opponent: 1 },
]

/** What the library holds until the GM first changes it. */
export function starters(): Horror[] {
  const entries = [
    ...CREATURES.map(([size, type]) => ({
      kind: 'creature',
      name: `${size} ${type}`,
      loss: creatureLoss(type, size).loss,
    })),
    ...SHOCKS.map((shock) => ({ kind: 'shock', ...shock })),
    ...TOMES.flatMap(({ tome, opening, finishing }) => [
      { kind: 'tome', name: `Opening a ${tome} tome`, loss: opening, lingering: true },
      { kind: 'tome', name: `Finishing a ${tome} tome`, loss: finishing, lingering: true },
    ]),
    ...SPELL_LEVELS.flatMap((level) =>
      keysOf(SPELL_COSTS).map((cost) => ({
        kind: 'spell',
        name: spellName(level, cost),
        loss: SPELL_COSTS[cost](level),
      })),
    ),
    ...FUDGE_EXAMPLES.map((example) => ({
      kind: 'fudge',
      notes: 'An example: change it to suit.',
      ...example,
    })),
  ]
  return entries.map((entry, index) => horror.parse({ id: `starter-${index + 1}`, ...entry }))
}
