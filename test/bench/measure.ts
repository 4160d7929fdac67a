/** Milliseconds that one piece of work takes. */
export async function time(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export function percentile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))]
}

export const median = (samples: number[]) => percentile(samples, 0.5)
export const mean = (samples: number[]) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length

/**
 * Runs each contender in turn, round after round, so that a busy moment slows them all alike.
 * A contender gives its own time, which lets it leave its set-up out. Gives each one's average.
 */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
  warmUp = 1,
  average = median,
) {
  const names = Object.keys(contenders) as Name[]
  const samples = new Map(names.map((name) => [name, [] as number[]]))
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of names) {
      const taken = await contenders[name]()
      if (round >= 0) samples.get(name)!.push(taken)
    }
  }
  return Object.fromEntries(names.map((name) => [name, average(samples.get(name)!)])) as Record<Name, number>
}

/** What each file in this folder exports. Times are named `…Ms`. */
export interface Part {
  run(): Promise<Record<string, number>>
  goals?: Record<string, { atMost: number } | { atLeast: number }>
}
