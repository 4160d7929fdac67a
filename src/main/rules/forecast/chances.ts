const ALL_BUT_CERTAIN = 1 - Number.EPSILON

/** A chance from the weights for and against it, so that rounding never makes the likely look certain. */
export function chanceFrom(happens: number, otherwise: number): number {
  return otherwise === 0 ? 1 : Math.min(happens, ALL_BUT_CERTAIN)
}

export function anyOf(chances: number[]): number {
  const some = chances.reduce((sum, chance) => sum + (1 - sum) * chance, 0)
  return chanceFrom(some, chances.includes(1) ? 0 : 1)
}

export function add(chances: Float64Array, index: number, chance: number): void {
  chances[index] = (chances[index] ?? 0) + chance
}

export function sum(chances: Float64Array, from = 0, past = chances.length): number {
  let total = 0
  for (let index = from; index < past; index++) total += chances[index] ?? 0
  return total
}

/** An entry of `passed` or of `failed`, as a check with the chance `pass` decides. */
export function mix(pass: number, passed: Float64Array, failed: Float64Array, index: number): number {
  return pass * (passed[index] ?? 0) + (1 - pass) * (failed[index] ?? 0)
}
