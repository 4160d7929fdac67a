import type { CreatureType } from '../../loss-reading/passage'
import type { StatBlock } from '../../stat-block'

export const SIZES = ['Tiny or less', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal'] as const
export type Size = (typeof SIZES)[number]

/** Each row has a loss for each of `SIZES`. */
export const CREATURE_LOSSES = [
  {
    types: ['aberration', 'dragon', 'ooze', 'outsider', 'undead'],
    losses: ['1/1d4', '1/1d4', '1/1d6', '1/1d10', '1d4/1d10', '1d6/1d10', '1d6/2d10'],
    note: '',
  },
  {
    types: ['elemental', 'fey', 'plant', 'vermin'],
    losses: ['0/1d4', '1/1d4', '1/1d6', '1/1d8', '1/1d10', '1d4/1d10', '1d4/2d6'],
    note: '',
  },
  {
    types: ['construct', 'giant', 'magical beast', 'monstrous humanoid'],
    losses: ['0/1', '0/1d4', '0/1d6', '1/1d6', '2/2d6', '2/2d6', '3/3d6'],
    note: '',
  },
  {
    types: ['animal', 'humanoid'],
    losses: ['0/0', '0/1', '0/1', '0/1d4', '0/1d4', '0/1d4', '0/1d6'],
    note: 'Up to Large, only if bizarre or ferocious.',
  },
] as const

/** The size and type that head a stat block. */
export function creatureIn({ size, type }: StatBlock): { size: Size; type: CreatureType } | null {
  return type && { size: SIZES.find((each) => each.toLowerCase() === size) ?? SIZES[0], type }
}

export function creatureLoss(type: CreatureType, size: Size): { loss: string; note: string } {
  const row = CREATURE_LOSSES.find(({ types }) => types.some((each) => each === type))
  return { loss: row?.losses[SIZES.indexOf(size)] ?? '', note: row?.note ?? '' }
}

export const SHOCKS = [
  { name: 'A butchered animal', loss: '0/1d2' },
  { name: 'A dead body', loss: '0/1d3' },
  { name: 'Running blood', loss: '0/1d4' },
  { name: 'A mutilated body', loss: '1/1d4+1' },
  { name: 'Buried alive', loss: '0/1d6' },
  { name: 'A friend killed', loss: '0/1d6' },
  { name: 'Meeting the known dead', loss: '1/1d6+1' },
  { name: 'Torture', loss: '0/1d10' },
  { name: 'The dead rising', loss: '1/1d10' },
  { name: 'An evil god', loss: '1d10/1d100' },
] as const

/** Automatic losses: for casting a spell, where the campaign's cost is low, moderate or extreme, and for learning it. */
export const SPELL_COSTS = {
  low: (level: number): string => `${level}`,
  moderate: (level: number): string => `${2 * level}`,
  extreme: (level: number): string => `${level}d6`,
  learning: (level: number): string => `${level}`,
}
export type SpellCost = keyof typeof SPELL_COSTS

export function spellName(level: number, cost: SpellCost): string {
  return cost === 'learning' ? `Learning a level ${level} spell` : `Casting a level ${level} spell (${cost})`
}

/** The two ends of the range. Both are automatic and lingering. */
export const TOMES = [
  { tome: 'minor', opening: '1', finishing: '1d4' },
  { tome: 'major', opening: '1d10', finishing: '3d6' },
] as const
