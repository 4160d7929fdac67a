import type { CommandOf } from '../../../shared/commands'
import type { Trait } from '../../../shared/fudge'
import { LIMITS } from '../../../shared/limits'
import { refuse } from '../../../shared/result'
import type { Turn } from '../turn'
import type { Character, Gauge } from '../world'
import { bearers, findTrait, kindOf, traitOf } from './gauge'
import { shedForm } from './marks'

type Sizing = Pick<Gauge, 'traits' | 'doubled' | 'fixed'>

function boxesFor(character: Character, { traits, doubled, fixed }: Sizing): number {
  const boxes = traits.reduce((sum, name) => sum + Math.max(1, 4 + traitOf(character, name, 'traits')), 0)
  return fixed ?? (doubled ? 2 * boxes : boxes)
}

function size(turn: Turn, who: string, kind: string, { traits, doubled, fixed }: Sizing): void {
  const boxes = boxesFor(turn.character(who), { traits, doubled, fixed })
  turn.emit({ type: 'gauge-set', who, kind, size: { traits, doubled, fixed, boxes } })
  shedForm(turn, who, kind)
}

export function setGauge(turn: Turn, { who, kind, traits, doubled, fixed }: CommandOf<'gauge'>): void {
  const { name, removed } = kindOf(turn.world, kind)
  if (removed) refuse('unknown-gauge', `The ${name} gauge has been removed from this campaign.`, 'kind')
  if (traits.length === 0 && fixed === undefined)
    refuse('no-size', 'Give a governing trait or a fixed number of boxes.', 'traits')
  for (const id of who) {
    for (const trait of traits) if (typeof trait !== 'string') supplyTrait(turn, id, trait)
    const names = traits.map((trait) => (typeof trait === 'string' ? trait : trait.name))
    size(turn, id, kind, { traits: names, doubled, fixed: fixed ?? null })
  }
}

function supplyTrait(turn: Turn, who: string, { name, level }: Trait): void {
  const character = turn.character(who)
  if (findTrait(character, name) !== undefined) return
  if (character.traits.length >= LIMITS.traits)
    refuse('traits-full', `${character.name} already has ${LIMITS.traits} traits.`, 'traits')
  turn.emit({ type: 'edited', who, changes: { traits: [...character.traits, { name, level }] } })
}

/** After a change of traits. The marks stay. */
export function resizeGauges(turn: Turn, who: string): void {
  const character = turn.character(who)
  for (const gauge of character.gauges) {
    const gone = gauge.traits.find((name) => findTrait(character, name) === undefined)
    if (gone)
      refuse(
        'governing-trait',
        `${gone} governs the ${kindOf(turn.world, gauge.kind).name} gauge: change the gauge first.`,
        'changes.traits',
      )
    if (boxesFor(character, gauge) !== gauge.boxes) size(turn, who, gauge.kind, gauge)
  }
}

export function removeGauge(turn: Turn, { who, kind }: CommandOf<'remove-gauge'>): void {
  for (const id of bearers(turn, who, kind)) turn.emit({ type: 'gauge-removed', who: id, kind })
}
