import { z } from 'zod'
import { cause, does, effectId, id, seconds, who, whole } from '../../fields'
import { list } from '../../words'
import { defence, GAUGE_LIMITS, gaugeKind, ladderWord, opposition, trait, type Trait } from './fudge'

export const GAUGES_SHEET = {
  traits: {
    schema: z
      .array(trait)
      .max(GAUGE_LIMITS.traits, `A character can have at most ${GAUGE_LIMITS.traits} traits.`),
    label: 'traits',
    say: (traits: Trait[]) =>
      traits.length > 0
        ? `now has ${list(traits.map(({ name, level }) => `${ladderWord(level)} ${name}`))}`
        : null,
  },
}

export const GAUGES_COMMANDS = [
  /** Adds a gauge or resizes it. A governing trait given with a level is supplied to whoever lacks it. */
  does('gauge', {
    who,
    kind: id,
    traits: z
      .array(z.union([trait.shape.name, trait], { error: 'A governing trait needs a name.' }))
      .max(2, 'A gauge has at most two governing traits.')
      .default([]),
    doubled: z.boolean().default(false),
    fixed: whole('Boxes in a level', 1, GAUGE_LIMITS.boxes).optional(),
  }),
  /** A victim's own defensive factor, such as an amulet's. */
  does('gauge-defence', { who, kind: id, defence }),
  does('remove-gauge', { who, kind: id }),
  /** With no id it is a new kind. */
  does('define-gauge', { kind: gaugeKind.partial({ id: true }) }),
  does('remove-gauge-kind', { kind: id }),
  does('oppose', {
    who,
    ...opposition,
    /** The character is using a psychic power, and `opponent` is its difficulty. */
    power: z.boolean().optional(),
    cause,
    after: seconds.optional(),
  }),
  /** Negative boxes erase. */
  does('mark', { who, kind: id, boxes: whole('Boxes', -GAUGE_LIMITS.marks, GAUGE_LIMITS.marks), cause }),
  /** `effect` may be `roll`. Null takes the form away. */
  does('gauge-form', { who: id, kind: id, effect: effectId.nullable() }),
  does('final-state', { who: id, kind: id, declared: z.boolean() }),
] as const
