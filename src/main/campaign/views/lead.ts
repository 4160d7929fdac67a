import type { LeadView } from '../../../shared/views'
import type { Character, World } from '../../engine/world'
import { measuresOf } from '../measures/measures'

/** Their first score, if they have one, and otherwise the banded measure that is furthest gone. */
export function leadOf(character: Character, world: World): LeadView | null {
  const readings = measuresOf([character], world).flatMap(({ name, bands, read, maximum, say }) => {
    const value = read(character)
    if (value === undefined) return []
    const banded = bands.length > 0
    const share = banded ? 1 - value / bands.length : value / (maximum(character) || 1)
    return { banded, view: { name, text: say(value), share: Math.max(0, Math.min(1, share)) } }
  })
  const [worst] = readings.toSorted((a, b) => a.view.share - b.view.share)
  return (readings.find(({ banded }) => !banded) ?? worst)?.view ?? null
}
