import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { GAUGE_KINDS, GAUGE_LIMITS } from '../../../../shared/rulesets/gauges/fudge'
import { sameName } from '../../../../shared/words'
import type { GaugesTurn, GaugesWorld } from '../state'
import { findGauge, kindOf } from './gauge'

export function isCustom(id: string): boolean {
  return !GAUGE_KINDS.some((kind) => kind.id === id)
}

export function kindsInUse({ gaugeKinds }: GaugesWorld): GaugesWorld['gaugeKinds'] {
  return gaugeKinds.filter(({ removed }) => !removed)
}

function requireCustom(turn: GaugesTurn, id: string): void {
  const { name } = kindOf(turn.world, id)
  if (!isCustom(id))
    refuse('standard-gauge', `${name} is a standard gauge, and cannot be changed or removed.`, 'kind')
}

export function defineGauge(turn: GaugesTurn, { kind }: CommandOf<'define-gauge'>): void {
  if (kind.id !== undefined) requireCustom(turn, kind.id)
  const others = kindsInUse(turn.world).filter(({ id }) => id !== kind.id)
  if (others.length >= GAUGE_LIMITS.gaugeKinds)
    refuse('gauges-full', `A campaign has at most ${GAUGE_LIMITS.gaugeKinds} kinds of gauge.`)
  if (others.some(({ name }) => sameName(name, kind.name)))
    refuse('gauge-twice', `There is already a gauge called ${kind.name}.`, 'kind.name')
  turn.emit({ type: 'gauge-defined', kind: { ...kind, id: kind.id ?? turn.newId('g') } })
}

export function removeGaugeKind(turn: GaugesTurn, { kind }: CommandOf<'remove-gauge-kind'>): void {
  requireCustom(turn, kind)
  for (const { id } of turn.world.party.filter((character) => findGauge(character, kind)))
    turn.emit({ type: 'gauge-removed', who: id, kind })
  turn.emit({ type: 'gauge-withdrawn', kind })
}
