import { z } from 'zod'
import { column } from './collections'
import { effectId } from './fields'
import { attempt } from './result'
import { effectOf, effectsIn, ROLL_TABLES } from './roll-tables'
import { merged } from './rulesets'
import { keysOf } from './words'

/** The settings page, the schema and the defaults are all drawn from this table. */
export const HOUSE_RULES = merged('houseRules')

export type HouseRuleName = keyof typeof HOUSE_RULES
export const HOUSE_RULE_NAMES = keysOf(HOUSE_RULES)

const MOST_VEILS = 500

const veiled = z
  .array(effectId.refine((effect) => attempt(() => effectOf(effect)).ok, 'No table has that result.'))
  .max(MOST_VEILS)
  .refine(
    (ids) =>
      Object.keys(ROLL_TABLES).every((table) => effectsIn(table, {}).some((effect) => !ids.includes(effect))),
    {
      error: 'Each table needs at least one result that is not veiled.',
    },
  )

export const houseRules = z.strictObject({ ...column(HOUSE_RULES, 'schema'), veiled })
export type HouseRules = z.output<typeof houseRules>

export const STANDARD_RULES: HouseRules = { ...column(HOUSE_RULES, 'standard'), veiled: [] }
