import { z } from 'zod'
import { id } from './fields'
import { LIMITS } from './limits'

/** A choice is recorded like a roll, with this for its dice. Its value is that of the option taken, or `DECLINED`. */
export const CHOICE = 'choice'
export const DECLINED = 0

export interface ChoiceOption {
  /** Above 0, and the same whenever this option is offered. */
  value: number
  /** Its player is sent this, or `inWords` where they see no numbers. */
  label: string
  inWords?: string
  /** For the GM alone. */
  detail: string
  /** The id of the condition that it names, which the GM may have renamed. */
  condition?: string
}

/** A choice in the latest result. A `roll` amendment at its `index` takes an option, or declines. */
export interface ChoiceView {
  index: number
  who: string
  label: string
  hint: string
  options: ChoiceOption[]
  value: number
}

/** A number is the sum of the dice before any constant. For a check, the GM may just say how it went. */
export const rollValue = z.union([z.int(), z.enum(['passed', 'failed'])], {
  error: 'A roll must be a whole number.',
})
export type RollValue = z.output<typeof rollValue>

export const roll = z.object({
  /** A character's id, or `outsider` and a name. */
  who: z.string().max(3 * LIMITS.name),
  name: id,
  /** `1d100`, `1d6+1d4`, `4dF`, or `CHOICE` */
  dice: z.string().max(1000),
  value: rollValue,
  by: z.enum(['app', 'table', 'gm']),
  /** Each die, where the app rolled a handful. */
  faces: z.array(z.int()).max(200).optional(),
})
export type Roll = z.output<typeof roll>

/** A roll known before the rules run. With a null value, the app rolls it. */
export const knownRoll = roll.extend({ value: rollValue.nullable() })
export type KnownRoll = z.output<typeof knownRoll>
