import { GAUGE_LEVELS, type GaugeKind } from '../../../shared/fudge'
import { refuse } from '../../../shared/result'
import { sameName } from '../../../shared/words'
import { eligible } from '../group'
import type { Turn } from '../turn'
import type { Character, Gauge, World } from '../world'

export function levelOf({ marks, boxes }: Pick<Gauge, 'marks' | 'boxes'>): number {
  return Math.min(GAUGE_LEVELS, Math.ceil(marks / boxes))
}

export function levelName(kind: GaugeKind, level: number): string {
  return kind.levels[level - 1]?.name ?? kind.clear
}

export function kindOf({ gaugeKinds }: World, id: string): World['gaugeKinds'][number] {
  return (
    gaugeKinds.find((kind) => kind.id === id) ??
    refuse('unknown-gauge', `There is no gauge with the id “${id}”.`, 'kind')
  )
}

export function findGauge(character: Character, kind: string): Gauge | undefined {
  return character.gauges.find((gauge) => gauge.kind === kind)
}

export function findTrait(character: Character, name: string): number | undefined {
  return character.traits.find((trait) => sameName(trait.name, name))?.level
}

export function traitOf(character: Character, name: string, field: string): number {
  return (
    findTrait(character, name) ??
    refuse('unknown-trait', `${character.name} has no trait called ${name}.`, field)
  )
}

function lacks(turn: Turn, { name }: Character, kind: string): string {
  return `${name} has no ${kindOf(turn.world, kind).name} gauge.`
}

export function gaugeOf(turn: Turn, who: string, kind: string): Gauge {
  const character = turn.character(who)
  return findGauge(character, kind) ?? refuse('no-gauge', lacks(turn, character, kind), 'who')
}

/** Those of a group who have the gauge. */
export function bearers(turn: Turn, who: string[], kind: string): string[] {
  return eligible(turn, who, 'no-gauge', (character) =>
    findGauge(character, kind) ? null : lacks(turn, character, kind),
  )
}
