import type { Outsider } from './commands'

export const RANKS_NEEDED = 5
export const CARE_DC = 15
export const THERAPY_DC = 20

export function newOutsider(name = ''): Outsider {
  return { name, healRanks: RANKS_NEEDED, healBonus: RANKS_NEEDED }
}

export const THERAPY_LIMITS = {
  downtimeDays: 3660,
  /** Days of therapy in one downtime, over all its patients. */
  treatments: 30_000,
  patients: 6,
} as const
