import { isDeepStrictEqual } from 'node:util'
import { horror, horrorKinds, type Horror } from '../../shared/horror'

import { plainWords } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import { RULESETS, rulesetsInUse } from '../rulesets'

let made: Map<string, { ruleset: string; starter: Horror }> | undefined

/** Made on first use, to keep them out of the launch. Synced copies and pins go by id, so an id never changes. */
const startersById = (): NonNullable<typeof made> =>
  (made ??= new Map(
    RULESETS.flatMap(({ id: ruleset, starters }) =>
      starters.map((given) => {
        const starter = horror.parse({
          id: `starter-${ruleset}-${plainWords(given.name).join('-')}`,
          ...given,
        })
        return [starter.id, { ruleset, starter }] as const
      }),
    ),
  ))

/** What the library holds until the GM first changes it. */
export const allStarters = (): Horror[] => [...startersById().values()].map(({ starter }) => starter)

/** The starters that these horrors lack. Format 1 had the numbered ones, so one of those that is missing was deleted. */
export function startersLacking(horrors: readonly Horror[]): Horror[] {
  const held = new Set(horrors.map(({ id }) => id))
  return allStarters().filter(({ id }) => !held.has(id) && !/^starter-\d+$/.test(id))
}

/** A starter is for its own ruleset, until the GM changes it. With no campaign open, everything suits. */
export function suiting(campaign: Campaign | null | undefined): (horror: Horror) => boolean {
  if (!campaign) return () => true
  const rulesets = rulesetsInUse(campaign)
  const kinds = horrorKinds(rulesets)
  return (each) => {
    const { ruleset, starter } = startersById().get(each.id) ?? {}
    if (!starter || rulesets.some(({ id }) => id === ruleset)) return true
    // One of a kind that the campaign cannot run is left to the filter by kind, and so is still exported.
    return !kinds.includes(each.kind) || !isDeepStrictEqual({ ...each, pinned: starter.pinned }, starter)
  }
}
