import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { GAUGE_LEVELS } from '../../../../shared/rulesets/gauges/fudge'
import { requireEffect, rollEffect } from '../../../engine/rolling'
import type { GaugesTurn } from '../state'
import { bearers, gaugeOf, kindOf, levelName, levelOf } from './gauge'

export function addMarks(turn: GaugesTurn, who: string, kind: string, boxes: number): void {
  const gauge = gaugeOf(turn, who, kind)
  const marks = Math.max(0, gauge.marks + boxes)
  if (marks === gauge.marks) return
  turn.emit({
    type: 'marked',
    who,
    kind,
    change: marks - gauge.marks,
    marks,
    from: levelOf(gauge),
    level: levelOf({ ...gauge, marks }),
  })
  shedForm(turn, who, kind)
}

/** A form of insanity lasts only as long as the fifth level does. */
export function shedForm(turn: GaugesTurn, who: string, kind: string): void {
  const gauge = gaugeOf(turn, who, kind)
  if (gauge.form && levelOf(gauge) < GAUGE_LEVELS)
    turn.emit({ type: 'gauge-form-set', who, kind, form: null })
}

export function mark(turn: GaugesTurn, { who, kind, boxes }: CommandOf<'mark'>): void {
  if (boxes === 0) refuse('no-boxes', 'Give one box or more.', 'boxes')
  for (const id of bearers(turn, who, kind)) addMarks(turn, id, kind, boxes)
}

export function setForm(turn: GaugesTurn, { who, kind, effect: given }: CommandOf<'gauge-form'>): void {
  if (levelOf(gaugeOf(turn, who, kind)) < GAUGE_LEVELS) {
    refuse(
      'too-soon',
      `${turn.character(who).name} is not yet ${levelName(kindOf(turn.world, kind), GAUGE_LEVELS)}.`,
      'who',
    )
  }
  const effect = given === 'roll' ? rollEffect(turn, who, 'disorder') : given
  if (effect) requireEffect(turn.world, 'disorder', effect)
  turn.emit({ type: 'gauge-form-set', who, kind, form: effect ? { id: turn.newId('f'), effect } : null })
}

export function setFinalState(turn: GaugesTurn, { who, kind, declared }: CommandOf<'final-state'>): void {
  if (gaugeOf(turn, who, kind).final !== declared) turn.emit({ type: 'final-state-set', who, kind, declared })
}
