import { PERCENTILES, type Percentiles, type SanityOdds } from '../../shared/api/forecast'
import { chanceFrom } from './chances'

/** `chances` holds the chance of each score, with that of 0 at the index `zero`. */
export function percentilesOf(chances: number[], zero = 0): Percentiles {
  const scores: Percentiles = []
  let index = -1
  let below = 0
  for (const percent of PERCENTILES) {
    // The allowance keeps an exact tie, such as the median of 1d4, from turning on rounding.
    while (below < percent / 100 - 1e-12) below += chances[++index] ?? 1
    scores.push(index - zero)
  }
  return scores
}

/** As above, for someone who began at the last index. */
export function finalOdds(chances: number[], zero = 0): Pick<SanityOdds, 'meanLoss' | 'final'> {
  const lowest = chances.findIndex((chance) => chance > 0)
  const highest = chances.findLastIndex((chance) => chance > 0)
  const final: number[] = []
  let meanLoss = 0
  for (let index = lowest; index <= highest; index++) {
    const chance = chances[index] ?? 0
    final.push(chanceFrom(chance, highest - lowest))
    meanLoss += chance * (chances.length - 1 - index)
  }
  return { meanLoss, final: { least: lowest - zero, chances: final } }
}

/** For someone who has nothing more to lose. */
export function unchangedOdds(sanity: number, scenes: number): Omit<SanityOdds, 'who' | 'sanity'> {
  return {
    pass: null,
    breaks: 0,
    meanLoss: 0,
    final: { least: sanity, chances: [1] },
    fan: Array.from({ length: scenes + 1 }, () => PERCENTILES.map(() => sanity)),
  }
}
