import { z } from 'zod'
import { column } from './collections'
import { EFFECTS, effectsIn, ROLL_TABLES } from './roll-tables'
import { merged } from './rulesets'
import { keysOf } from './words'

/** The settings page, the schema and the defaults are all drawn from this table. */
export const HOUSE_RULES = merged('houseRules')

export type HouseRuleName = keyof typeof HOUSE_RULES
export const HOUSE_RULE_NAMES = keysOf(HOUSE_RULES)

const EFFECT_IDS = Object.keys(EFFECTS)

const veiled = z
  .array(z.enum(EFFECT_IDS))
  .max(EFFECT_IDS.length)
  .refine(
    (ids) =>
      Object.keys(ROLL_TABLES).every((table) => effectsIn(table).some((effect) => !ids.includes(effect))),
    {
      error: 'Each table needs at least one result that is not veiled.',
    },
  )

export const houseRules = z.strictObject({ ...column(HOUSE_RULES, 'schema'), veiled })
export type HouseRules = z.output<typeof houseRules>

export const STANDARD_RULES: HouseRules = { ...column(HOUSE_RULES, 'standard'), veiled: [] }
