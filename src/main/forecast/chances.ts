const ALL_BUT_CERTAIN = 1 - Number.EPSILON

/** A chance from the weights for and against it, so that rounding never makes the likely look certain. */
export function chanceFrom(happens: number, otherwise: number): number {
  return otherwise === 0 ? 1 : Math.min(happens, ALL_BUT_CERTAIN)
}

export function anyOf(chances: number[]): number {
  const some = chances.reduce((sum, chance) => sum + (1 - sum) * chance, 0)
  return chanceFrom(some, chances.includes(1) ? 0 : 1)
}

/**
 * Plain arrays, because typed ones slow down by a third once any buffer in the process has been detached.
 * Beginning with a fraction has the engine hold them as doubles from the first.
 */
export function zeros(length: number): number[] {
  const chances = [0.5]
  chances[0] = 0
  while (chances.length < length) chances.push(0)
  return chances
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

/** An entry of `passed` or of `failed`, as a check with the chance `pass` decides. */
export function mix(pass: number, passed: number[], failed: number[], index: number): number {
  return pass * (passed[index] ?? 0) + (1 - pass) * (failed[index] ?? 0)
}
