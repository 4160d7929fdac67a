import { condition, type Condition } from '../../../shared/conditions'
import { effectOf } from '../../../shared/roll-tables'
import type { GaugeKind } from '../../../shared/rulesets/gauges/fudge'
import { modifier } from '../../../shared/words'
import { kindOf, levelOf, noteOf, penaltyOf, stateOf } from './rules/gauge'
import type { GaugesCharacter, GaugesWorld } from './state'

export function formCondition(
  { name }: GaugeKind,
  { id, effect }: { id: string; effect: string },
): Condition {
  const form = effectOf(effect)
  return condition(id, form.name, form.meaning, 'gauges', {
    kind: `${name} gauge`,
    effect,
    table: 'disorder',
    secrecy: 'secret',
  })
}

/** The first level is only atmosphere. */
export function conditionsOf({ gauges }: GaugesCharacter, world: GaugesWorld): Condition[] {
  return gauges.flatMap((gauge) => {
    const kind = kindOf(world, gauge.kind)
    const level = levelOf(gauge)
    const penalty = penaltyOf(world, gauge)
    const note = noteOf(kind, gauge) + (penalty === 0 ? '' : ` ${modifier(penalty)} to ${kind.covers}.`)
    const state = condition(`gauge ${kind.id}`, stateOf(kind, gauge), note.trim(), 'gauges', {
      kind: `${kind.name} gauge`,
      unlisted: true,
    })
    return [
      ...(level > 1 || penalty !== 0 || gauge.final ? [state] : []),
      ...(gauge.form ? [formCondition(kind, gauge.form)] : []),
    ]
  })
}
