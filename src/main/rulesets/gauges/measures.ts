import type { Band } from '../../../shared/players'
import { boxesOf, GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { Measure, PublicMeasure } from '../../campaign/measures/measure'
import { eventsOf, isOwn } from './events'
import { findGauge, GRAVE_LEVEL, kindOf, levelOf, noteOf, penaltyOf, stateOf } from './rules/gauge'
import { isCustom } from './rules/kinds'
import type { Gauge, GaugesWorld } from './state'

const UNMARKED = 0.5
const LEVEL_BANDS: readonly Band[] = ['steady', 'uneasy', 'frayed', 'frayed', 'breaking', 'slipping']

/** Gauges of any size share one axis: a mark stands at the middle of its box, and overflow at the far edge. */
export function gaugeMeasure(world: GaugesWorld, id: string): Measure<GaugesWorld> {
  const kind = kindOf(world, id)
  const bands = [kind.clear, ...kind.levels.map(({ name }) => name)]
  return {
    id: `gauges/${id}`,
    name: `${kind.name} gauge`,
    bands,
    read(character) {
      const gauge = findGauge(character, id)
      if (!gauge) return undefined
      return gauge.marks === 0 ? UNMARKED : 1 + Math.min(GAUGE_LEVELS, (gauge.marks - 0.5) / gauge.boxes)
    },
    maximum: () => undefined,
    say: (value) => bands[Math.min(GAUGE_LEVELS, Math.floor(value))] ?? '',
    lacking: UNMARKED,
    mark(event) {
      if (!isOwn(event)) return undefined
      if (event.type === 'gauge-form-set' && event.kind === id && event.form) return 'form'
      return event.type === 'final-state-set' && event.kind === id && event.declared ? 'final' : undefined
    },
    players: publicGauge(world, id),
  }
}

function publicGauge(world: GaugesWorld, id: string): PublicMeasure<GaugesWorld> {
  const kind = kindOf(world, id)
  const depthOf = (gauge: Gauge): number => (gauge.final ? Infinity : levelOf(gauge))
  return {
    standing(character) {
      const gauge = findGauge(character, id) as Gauge
      const level = levelOf(gauge)
      const penalty = penaltyOf(world, gauge)
      return {
        label: kind.name,
        state: stateOf(kind, gauge),
        band: gauge.final ? 'lost' : (LEVEL_BANDS[level] as Band),
        figures: { value: gauge.marks, maximum: GAUGE_LEVELS * gauge.boxes, unit: 'boxes', penalty },
      }
    },
    meaning(character) {
      // The notes on a gauge of the GM's own may be for the GM alone.
      return isCustom(id) ? undefined : noteOf(kind, findGauge(character, id) as Gauge)
    },
    inNumbers: ({ events }) =>
      eventsOf(events, 'marked')
        .filter((event) => event.kind === id)
        .map(({ change }) => {
          const amount = boxesOf(kind.name, Math.abs(change))
          return change > 0
            ? { text: `marks ${amount}`, tone: 'bad' }
            : { text: `erases ${amount}`, tone: 'good' }
        }),
    inWords({ before, after }) {
      const [former, gauge] = [findGauge(before, id), findGauge(after, id)]
      if (!former || !gauge || depthOf(former) === depthOf(gauge)) return []
      const reached =
        after.gauges.length > 1 ? `${stateOf(kind, gauge)} (${kind.name})` : stateOf(kind, gauge)
      if (depthOf(gauge) < depthOf(former)) return [{ text: `recovers to ${reached}`, tone: 'good' }]
      return [{ text: `sinks to ${reached}`, tone: depthOf(gauge) >= GRAVE_LEVEL ? 'grave' : 'bad' }]
    },
  }
}
