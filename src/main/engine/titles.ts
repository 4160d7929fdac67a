import type { AwardPoints } from '../../shared/award'
import { atModifier } from '../../shared/threat'
import type { Entry } from '../campaign/timeline'
import type { Rulebook } from './rulebook'

/** "3", or "up to 3" where it was less for some. */
export function atMost(amounts: number[], words: (most: number) => string = String): string {
  const most = Math.max(...amounts)
  return (amounts.every((amount) => amount === most) ? '' : 'up to ') + words(most)
}

export function checkTitle(loss: string, modifier?: number): string {
  return loss.includes('/') ? `Sanity check ${loss}${atModifier(modifier)}` : `Loss of ${loss}, no check`
}

export function awardTitle(gains: number[], points?: AwardPoints): string {
  if (gains.length === 0) return 'Story award, with nothing regained'
  return `Story award of ${typeof points === 'string' ? points : atMost(gains)}`
}

export function entryTitle(rulebook: Rulebook, { id, record, before, world }: Entry): string {
  return id === 0 ? 'The campaign begins' : rulebook.title({ ...record, before, world })
}
