import { GAUGE_LEVELS } from '../../../shared/fudge'
import { EFFECTS } from '../../../shared/insanity'
import type { GaugeView } from '../../../shared/views'
import { kindOf, levelName, levelOf } from '../../rules/gauges/gauge'
import type { Gauge, World } from '../../rules/world'
import type { Margins } from '../margins'

export function gaugeView(margins: Margins, gauge: Gauge, world: World): GaugeView {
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
    state: final ? kind.final : levelName(kind, level),
    note: final ? kind.finalNote : (row?.note ?? ''),
    penalty: row?.penalty ?? 0,
    covers: kind.covers,
    overflow,
    rows,
    offersFinal: overflow > 0 && !final,
    offersForm: kind.crisis === 'form' && level === GAUGE_LEVELS && !form,
    form: form && {
      ...form,
      name: EFFECTS[form.effect].name,
      revealed: margins.on('insanity', form.id).revealed ?? false,
    },
  }
}
