import type { SanityOdds } from '../../api/forecast'

/** A character `breaks` by going indefinitely insane, or by falling to 0 or less. */
export interface D20Odds extends SanityOdds {
  already: 'indefinite' | 'zero' | 'permanent' | null
  temporary: number
  indefinite: number
  zero: number
  /** Mind blank is on them, and is left out. */
  blanked: boolean
  /** Habituation is in force against some horror, and counts only as far as it has accrued. */
  habituation: boolean
}

export interface TherapyOdds {
  who: string
  cap: number
  outlook: 'restored' | 'expected' | 'unlikely' | 'hopeless'
  /** The mean days of therapy, over the courses that reach the cap. */
  days: number
  /** That a relapse starts the slide first. */
  slide: number
}
