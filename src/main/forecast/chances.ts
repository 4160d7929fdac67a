const ALL_BUT_CERTAIN = 1 - Number.EPSILON

/** A chance from the weights for and against it, so that rounding never makes the likely look certain. */
export function chanceFrom(happens: number, otherwise: number): number {
  return otherwise === 0 ? 1 : Math.min(happens, ALL_BUT_CERTAIN)
}

/** Null if there are none. */
export function anyOf(chances: number[]): number | null {
  if (chances.length === 0) return null
  const some = chances.reduce((sum, chance) => sum + (1 - sum) * chance, 0)
  return chanceFrom(some, chances.includes(1) ? 0 : 1)
}

/**
 * Plain arrays, because typed ones are slow to make, and slower to read once any buffer has been detached.
 * Beginning with a fraction has the engine hold them as doubles from the first.
 */
const ZEROS = [0.5].fill(0)

export function zeros(length: number): number[] {
  while (ZEROS.length < length) ZEROS.push(0)
  return ZEROS.slice(0, length)
}

export function certainly(index: number, length: number): number[] {
  const chances = zeros(length)
  chances[index] = 1
  return chances
}

export function add(chances: number[], index: number, chance: number): void {
  chances[index] = (chances[index] ?? 0) + chance
}

export function sum(chances: number[], from = 0, past = chances.length): number {
  let total = 0
  for (let index = from; index < past; index++) total += chances[index] ?? 0
  return total
}
