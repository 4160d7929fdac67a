import { countsAs } from '../../roll-tables'
import type { Insanity } from './insanity'

export function isOutCold({ effect, woken }: Pick<Insanity, 'effect' | 'woken'>): boolean {
  return effect !== null && countsAs(effect) === 'faint' && !woken
}
