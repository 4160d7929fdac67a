import { GAUGE_LIMITS, LADDER, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import type { Option } from '../../ui/field'

const END = (LADDER.length - 1) / 2

/** Best first, as the ladder is printed. The rungs past an end show once `level` has reached that end. */
export function levelsAround(level: number): Option<number>[] {
  const best = level >= END ? GAUGE_LIMITS.traitLevel : END
  const worst = level <= -END ? -GAUGE_LIMITS.traitLevel : -END
  return Array.from({ length: best - worst + 1 }, (_, rung) => ({
    value: best - rung,
    label: rungLabel(best - rung),
  }))
}

/** Not "Superb +7", which a list would pick for someone who types "Superb". */
function rungLabel(level: number): string {
  const past = Math.abs(level) - END
  if (past <= 0) return ladderWord(level)
  return level > 0 ? `${past} above ${ladderWord(END)}` : `${past} below ${ladderWord(-END)}`
}

/** Every trait that any of them has, each once whatever its letter case. */
export function traitNames(cards: GaugesCard[]): string[] {
  const names = cards.flatMap(({ traits }) => traits.map(({ name }) => name))
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()]
}

/** What they can resist with. The empty value leaves it to each one's gauge. */
export function resistOptions(cards: GaugesCard[], chosen: string | number): Option<string | number>[] {
  return [
    { value: '', label: 'Governing trait' },
    ...traitNames(cards).map((name) => ({ value: name, label: name })),
    ...levelsAround(typeof chosen === 'number' ? chosen : 0),
  ]
}
