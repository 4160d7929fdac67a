import type { HorrorInput } from '../../../shared/horror'
import {
  creatureLoss,
  SHOCKS,
  SPELL_COSTS,
  SPELL_LEVELS,
  spellName,
  TOMES,
} from '../../../shared/rulesets/d20/suggested-losses'
import { keysOf } from '../../../shared/words'

const CREATURES = [
  ['Small', 'fey'],
  ['Medium', 'undead'],
  ['Medium', 'outsider'],
  ['Large', 'aberration'],
  ['Large', 'construct'],
  ['Huge', 'dragon'],
] as const

export const d20Starters: HorrorInput[] = [
  ...CREATURES.map(([size, type]): HorrorInput => ({
    kind: 'creature',
    name: `${size} ${type}`,
    loss: creatureLoss(type, size).loss,
  })),
  ...SHOCKS.map((shock): HorrorInput => ({ kind: 'shock', ...shock })),
  ...TOMES.flatMap(({ tome, opening, finishing }): HorrorInput[] => [
    { kind: 'tome', name: `Opening a ${tome} tome`, loss: opening, lingering: true },
    { kind: 'tome', name: `Finishing a ${tome} tome`, loss: finishing, lingering: true },
  ]),
  ...SPELL_LEVELS.flatMap((level) =>
    keysOf(SPELL_COSTS).map((cost): HorrorInput => ({
      kind: 'spell',
      name: spellName(level, cost),
      loss: SPELL_COSTS[cost](level),
    })),
  ),
]
