import type { Mark, Measure } from '../../../shared/charts'
import { GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import { isTemporary } from '../../../shared/rulesets/d20/insanity'
import { signed } from '../../../shared/words'
import type { CharacterEvent } from '../../engine/events'
import { findGauge, kindOf } from '../../rulesets/gauges/rules/gauge'
import { maximumSanity } from '../../rulesets/d20/rules/thresholds'
import type { Character, World } from '../../engine/world'
import type { Campaign } from '../campaign'

/** How one measure is read off a character. */
export interface Scale {
  name: string
  bands: string[]
  /** Undefined for someone who does not have it. */
  read(character: Character): number | undefined
  /** Where a line goes when the measure is taken away. */
  lacking?: number
  maximum(character: Character): number | undefined
  /** A value that was passed through in mid-action, which may be a low point. */
  passing(event: CharacterEvent): number | undefined
  mark(event: CharacterEvent): Mark | undefined
  say(y: number): string
}

export const POINTS: Scale = {
  name: 'Sanity',
  bands: [],
  read: ({ mind }) => mind?.sanity,
  maximum: ({ mind }) => (mind ? maximumSanity(mind.scores) : undefined),
  passing: (event) => (event.type === 'sanity-changed' ? event.sanity : undefined),
  mark(event) {
    if (event.type !== 'insanity-began') return undefined
    if (isTemporary(event.insanity)) return 'temporary'
    return event.insanity.kind === 'permanent' ? 'permanent' : 'indefinite'
  },
  say: signed,
}

const UNMARKED = 0.5

/** Gauges of any size share one axis: a mark stands at the middle of its box, and overflow at the far edge. */
export function gaugeScale(world: World, id: string): Scale {
  const kind = kindOf(world, id)
  const bands = [kind.clear, ...kind.levels.map(({ name }) => name)]
  return {
    name: `${kind.name} gauge`,
    bands,
    read(character) {
      const gauge = findGauge(character, id)
      if (!gauge) return undefined
      return gauge.marks === 0 ? UNMARKED : 1 + Math.min(GAUGE_LEVELS, (gauge.marks - 0.5) / gauge.boxes)
    },
    lacking: UNMARKED,
    maximum: () => undefined,
    passing: () => undefined,
    mark(event) {
      if (event.type === 'gauge-form-set' && event.kind === id && event.form) return 'form'
      return event.type === 'final-state-set' && event.kind === id && event.declared ? 'final' : undefined
    },
    say: (y) => bands[Math.min(GAUGE_LEVELS, Math.floor(y))] ?? '',
  }
}

export function scaleOf(world: World, gauge: string | null): Scale {
  return gauge === null ? POINTS : gaugeScale(world, gauge)
}

/** All that these characters have been measured by, with the gauges since taken away. */
export function measuresOf({ world, timeline }: Campaign, who: string[]): Measure[] {
  const characters = world.party.filter(({ id }) => who.includes(id))
  const removals = ['remove-gauge', 'remove-gauge-kind'].flatMap((type) => timeline.byCommand.of(type))
  const ever = [...characters, ...removals.flatMap(({ before }) => before.party)]
  const kinds = ever
    .filter(({ id }) => who.includes(id))
    .flatMap(({ gauges }) => gauges.map(({ kind }) => kind))
  const points = characters.some(({ mind }) => mind) ? [null] : []
  return [...points, ...new Set(kinds)].map((gauge) => ({ gauge, name: scaleOf(world, gauge).name }))
}
