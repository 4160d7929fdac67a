import type { HorrorInput } from '../../../shared/horror'
import { creatureLoss, SHOCKS, SPELL_COSTS, TOMES } from '../../../shared/rulesets/d20/suggested-losses'

const CREATURES = [
  ['Small', 'fey'],
  ['Medium', 'undead'],
  ['Medium', 'outsider'],
  ['Large', 'aberration'],
  ['Large', 'construct'],
  ['Huge', 'dragon'],
] as const

/** Libraries know these by their places. */
const NUMBERED: HorrorInput[] = [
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
]

export const d20Starters: HorrorInput[] = [
  ...NUMBERED.map((starter, index) => ({ id: `starter-${index + 1}`, ...starter })),
  {
    kind: 'spell',
    name: 'Casting a spell',
    loss: SPELL_COSTS.moderate(1),
    perLevel: true,
    notes: `For each level: ${SPELL_COSTS.low(1)} where magic costs little, ${SPELL_COSTS.moderate(1)} where moderate, ${SPELL_COSTS.extreme(1)} where extreme. Learning one costs ${SPELL_COSTS.learning(1)}.`,
  },
]
