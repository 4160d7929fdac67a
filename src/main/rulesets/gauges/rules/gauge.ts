import { refuse } from '../../../../shared/result'
import { GAUGE_LEVELS, type GaugeKind } from '../../../../shared/rulesets/gauges/fudge'
import { sameName } from '../../../../shared/words'
import { eligible } from '../../../engine/party'
import type { Gauge, GaugesCharacter, GaugesTurn, GaugesWorld } from '../state'

/** From this level on, a gauge is grave news. */
export const GRAVE_LEVEL = 4

export function levelOf({ marks, boxes }: Pick<Gauge, 'marks' | 'boxes'>): number {
  return Math.min(GAUGE_LEVELS, Math.ceil(marks / boxes))
}

export function penaltyOf(world: GaugesWorld, gauge: Pick<Gauge, 'kind' | 'marks' | 'boxes'>): number {
  const level = kindOf(world, gauge.kind).levels[levelOf(gauge) - 1]
  return world.rules.gaugePenalties ? (level?.penalty ?? 0) : 0
}

export function noteOf(kind: GaugeKind, gauge: Gauge): string {
  return gauge.final ? kind.finalNote : (kind.levels[levelOf(gauge) - 1]?.note ?? '')
}

export function levelName(kind: GaugeKind, level: number): string {
  return kind.levels[level - 1]?.name ?? kind.clear
}

export function stateOf(kind: GaugeKind, gauge: Gauge): string {
  return gauge.final ? kind.final : levelName(kind, levelOf(gauge))
}

export function kindOf({ gaugeKinds }: GaugesWorld, id: string): GaugesWorld['gaugeKinds'][number] {
  return (
    gaugeKinds.find((kind) => kind.id === id) ??
    refuse('unknown-gauge', `There is no gauge with the id “${id}”.`, 'kind')
  )
}

export function findGauge(character: GaugesCharacter, kind: string): Gauge | undefined {
  return character.gauges.find((gauge) => gauge.kind === kind)
}

export function findTrait(character: GaugesCharacter, name: string): number | undefined {
  return character.traits.find((trait) => sameName(trait.name, name))?.level
}

export function traitOf(character: GaugesCharacter, name: string, field: string): number {
  return (
    findTrait(character, name) ??
    refuse('unknown-trait', `${character.name} has no trait called ${name}.`, field)
  )
}

function lacks(turn: GaugesTurn, { name }: GaugesCharacter, kind: string): string {
  return `${name} has no ${kindOf(turn.world, kind).name} gauge.`
}

export function gaugeOf(turn: GaugesTurn, who: string, kind: string): Gauge {
  const character = turn.character(who)
  return findGauge(character, kind) ?? refuse('no-gauge', lacks(turn, character, kind), 'who')
}

/** Those of a group who have the gauge. */
export function bearers(turn: GaugesTurn, who: string[], kind: string): string[] {
  return eligible(turn, who, 'no-gauge', (character) =>
    findGauge(character, kind) ? null : lacks(turn, character, kind),
  )
}
