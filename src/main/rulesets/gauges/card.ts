import { GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { GaugesTable, GaugeView } from '../../../shared/rulesets/gauges/views'
import type { Views } from '../../campaign/views/views'
import { kindOf, levelOf, noteOf, stateOf } from './rules/gauge'
import { isCustom, kindsInUse } from './rules/kinds'
import type { Gauge, GaugesWorld } from './state'

export const views: Views<GaugesWorld, GaugesTable> = {
  card: ({ traits, gauges }, world) => ({
    traits,
    gauges: gauges.map((gauge) => gaugeView(gauge, world)),
  }),
  table: (world) => ({
    gaugeKinds: kindsInUse(world).map((kind) => ({ ...kind, custom: isCustom(kind.id) })),
  }),
}

function gaugeView(gauge: Gauge, world: GaugesWorld): GaugeView {
  const { boxes, marks, final, form } = gauge
  const kind = kindOf(world, gauge.kind)
  const level = levelOf(gauge)
  const overflow = Math.max(0, marks - GAUGE_LEVELS * boxes)
  const rows = kind.levels.map((row, index) => ({
    ...row,
    penalty: world.rules.gaugePenalties ? row.penalty : 0,
    marked: Math.max(0, Math.min(boxes, marks - index * boxes)),
  }))
  const row = rows[level - 1]
  return {
    ...gauge,
    name: kind.name,
    level,
    state: stateOf(kind, gauge),
    note: noteOf(kind, gauge),
    penalty: row?.penalty ?? 0,
    covers: kind.covers,
    overflow,
    rows,
    offersFinal: overflow > 0 && !final,
    offersForm: kind.crisis === 'form' && level === GAUGE_LEVELS && !form,
  }
}
