import { boxesOf, GAUGE_LEVELS, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
import type { BoxGrid, Item } from '../../../shared/summary'
import { count, signed } from '../../../shared/words'
import { course, item } from '../../campaign/summary/blocks'
import { WEIGHTS, type Papers, type Total } from '../../campaign/summary/papers'
import type { GaugesEvent } from './events'
import { findGauge, GRAVE_LEVEL, kindOf, stateOf } from './rules/gauge'
import type { GaugesCharacter, GaugesWorld } from './state'

export const papers: Papers<GaugesWorld, GaugesCard, GaugesEvent> = {
  account: {
    marked({ kind, change }, entry) {
      const { name } = kindOf(entry.world, kind)
      const unit = { one: `${name} box`, many: `${name} boxes`, sign: 1 } as const
      if (change > 0) return [{ type: 'harm', unit, amount: change, by: entry }]
      const say = ({ points }: Total): string => `${boxesOf(name, points)} erased`
      return [{ type: 'change', under: 'Treatment', name: unit.many, points: -change, say, order: 1 }]
    },
    'gauge-form-set': ({ form }) => [{ type: 'crisis', weight: form ? WEIGHTS.indefinite : 0 }],
    'final-state-set': ({ declared }) => [{ type: 'crisis', weight: declared ? WEIGHTS.permanent : 0 }],
  },
  threat({ record: { command } }) {
    if (command.type === 'oppose') return { text: ladderWord(command.opponent) }
    if (command.type !== 'mark' || command.boxes <= 0) return null
    return { text: count(command.boxes, 'box', 'boxes'), unnamed: 'Marked by the GM' }
  },
  tracker: ({ gauges, traits }) =>
    gauges.length > 0
      ? item('Traits', traits.map(({ name, level }) => `${ladderWord(level)} ${name}`).join(', '))
      : [],
  columns: {
    Traits: ({ traits }) => traits.map(({ name, level }) => `${name}: ${ladderWord(level)}`).join('; '),
    Gauges: ({ gauges }) =>
      gauges.map(({ name, state, marks }) => `${name}: ${state} (${marks} marked)`).join('; '),
  },
  grids: ({ gauges }) => gauges.map(gridOf),
  courses,
  scarless: true,
}

function gridOf({ name, state, rows, boxes, level, overflow }: GaugeView): BoxGrid {
  return {
    name: `${name} gauge`,
    state,
    rows: rows.map(({ name, penalty, marked }, index) => ({
      name,
      aside: penalty === 0 ? '' : signed(penalty),
      boxes,
      marked,
      tone: toneOf(index + 1),
      current: index + 1 === level,
    })),
    overflow,
  }
}

function toneOf(level: number): BoxGrid['rows'][number]['tone'] {
  return level >= GRAVE_LEVEL ? 'grave' : level >= 2 ? 'bad' : 'plain'
}

/** "Clear → Chilled (0 → 3 of 15 boxes)" */
function courses(from: GaugesCharacter, to: GaugesCharacter, world: GaugesWorld): Item[] {
  return to.gauges.flatMap((gauge) => {
    const kind = kindOf(world, gauge.kind)
    const old = findGauge(from, gauge.kind) ?? { ...gauge, marks: 0, final: false }
    const all = GAUGE_LEVELS * gauge.boxes
    const marks = `${course(signed(old.marks), signed(gauge.marks))} ${gauge.marks > all ? 'marks for' : 'of'}`
    return item(
      `${kind.name} gauge`,
      `${course(stateOf(kind, old), stateOf(kind, gauge))} (${marks} ${all} boxes)`,
    )
  })
}
