import { sum } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { GAUGE_LIMITS, type Trait } from '../../../../shared/rulesets/gauges/fudge'
import { sameName } from '../../../../shared/words'
import type { Gauge, GaugesCharacter, GaugesTurn } from '../state'
import { bearers, findTrait, kindOf, traitOf } from './gauge'
import { shedForm } from './marks'

type Sizing = Pick<Gauge, 'traits' | 'doubled' | 'fixed'>

function boxesFor(character: GaugesCharacter, { traits, doubled, fixed }: Sizing): number {
  const boxes = sum(traits, (name) => Math.max(1, 4 + traitOf(character, name, 'traits')))
  return fixed ?? (doubled ? 2 * boxes : boxes)
}

function size(turn: GaugesTurn, who: string, kind: string, { traits, doubled, fixed }: Sizing): void {
  const boxes = boxesFor(turn.character(who), { traits, doubled, fixed })
  turn.emit({ type: 'gauge-set', who, kind, size: { traits, doubled, fixed, boxes } })
  shedForm(turn, who, kind)
}

export function setGauge(turn: GaugesTurn, { who, kind, traits, doubled, fixed }: CommandOf<'gauge'>): void {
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

function supplyTrait(turn: GaugesTurn, who: string, { name, level }: Trait): void {
  const character = turn.character(who)
  if (findTrait(character, name) !== undefined) return
  if (character.traits.length >= GAUGE_LIMITS.traits)
    refuse('traits-full', `${character.name} already has ${GAUGE_LIMITS.traits} traits.`, 'traits')
  turn.emit({ type: 'edited', who, changes: { traits: [...character.traits, { name, level }] } })
}

/** After an edit. The marks stay, and a gauge follows a trait that was renamed. */
export function resizeGauges(turn: GaugesTurn, { id: who, traits: former }: GaugesCharacter): void {
  const character = turn.character(who)
  if (character.traits === former) return
  requireDistinct(character.traits, 'changes.traits')
  for (const gauge of character.gauges) {
    const traits = gauge.traits.map(
      (name) =>
        nameNow(name, former, character.traits) ??
        refuse(
          'governing-trait',
          `${name} governs the ${kindOf(turn.world, gauge.kind).name} gauge: change the gauge first.`,
          'changes.traits',
        ),
    )
    const renamed = traits.some((name, place) => name !== gauge.traits[place])
    const sizing = { ...gauge, traits }
    if (renamed || boxesFor(character, sizing) !== gauge.boxes) size(turn, who, gauge.kind, sizing)
  }
}

/** A trait was renamed if a new name stands in its place, in a list of the same length. Null if it was removed. */
function nameNow(name: string, former: Trait[], traits: Trait[]): string | null {
  const placeIn = (list: Trait[], sought: string): number =>
    list.findIndex((trait) => sameName(trait.name, sought))
  if (placeIn(traits, name) >= 0) return name
  const heir = traits.length === former.length ? traits[placeIn(former, name)] : undefined
  return heir && placeIn(former, heir.name) < 0 ? heir.name : null
}

export function removeGauge(turn: GaugesTurn, { who, kind }: CommandOf<'remove-gauge'>): void {
  for (const id of bearers(turn, who, kind)) turn.emit({ type: 'gauge-removed', who: id, kind })
}

export function requireDistinct(traits: Trait[], field: string): void {
  const twice = traits.find(
    ({ name }, place) => traits.findIndex((other) => sameName(other.name, name)) < place,
  )
  if (twice) refuse('trait-twice', `The trait ${twice.name} is listed twice.`, field)
}
