import { z } from 'zod'
import { EFFECT_IDS, effectsIn, TABLE_NAMES } from './rulesets/d20/insanity'
import { keysOf } from './words'

export interface HouseRule<Value = unknown> {
  name: string
  /** One sentence on what it changes. */
  changes: string
  system: 'd20' | 'fudge'
  standard: Value
  schema: z.ZodType<Value, Value>
  /** The named values, for a rule that is a choice. */
  options?: Record<string, string>
}

function choice<Value extends string>(
  name: string,
  changes: string,
  options: Record<Value, string>,
  standard: NoInfer<Value>,
): HouseRule<Value> {
  return { name, changes, system: 'd20', standard, options, schema: z.literal(keysOf(options)) }
}

function toggle(
  name: string,
  changes: string,
  standard: boolean,
  system: HouseRule['system'] = 'd20',
): HouseRule<boolean> {
  return { name, changes, system, standard, schema: z.boolean() }
}

const monthError = 'A month must be a positive number of days, at most 10,000.'

/** The settings page, the schema and the defaults are all drawn from this table. */
export const HOUSE_RULES = {
  permanentAt: choice(
    'Point of no return',
    'The score at which a sliding character is lost for good.',
    { 'minus-wisdom': 'Minus Wisdom', 'minus-ten': '−10', 'below-zero': 'Anything below 0' },
    'minus-wisdom',
  ),
  shockRounding: choice(
    'Shock threshold',
    'How half of an odd Wisdom is rounded: rounding up makes shocks rarer.',
    { down: 'Round down', up: 'Round up' },
    'down',
  ),
  severeShockIsLong: toggle(
    'Severe shocks are long',
    'A loss greater than Wisdom that fails the shock check always brings a long episode.',
    false,
  ),
  indefiniteWindow: choice(
    'Indefinite insanity',
    'Which losses count towards the fifth of Sanity that brings it on.',
    { hour: 'All within an hour', 'single-roll': 'Each loss alone', off: 'Never' },
    'hour',
  ),
  permanentCures: choice(
    'Cures for permanent insanity',
    'Which spells can bring a character back from the point of no return.',
    { 'five-spells': 'All five spells', 'wish-and-miracle': 'Wish and miracle' },
    'five-spells',
  ),
  careNeedsRanks: toggle(
    'Immediate care needs ranks',
    'Without this anyone may try to stabilise or snap someone out of it; therapy always needs 5 ranks.',
    true,
  ),
  daysPerMonth: {
    name: 'Days in a month',
    changes: 'How long the months of an indefinite insanity are.',
    system: 'd20',
    standard: 30,
    schema: z
      .number({ error: monthError })
      .positive({ error: monthError })
      .max(10_000, { error: monthError }),
  } satisfies HouseRule<number>,
  resistance: choice(
    'Resistance',
    'What comes off each loss to a creature.',
    { off: 'Nothing', level: 'Character level', wisdom: 'Wisdom modifier' },
    'off',
  ),
  habituation: toggle(
    'Habituation',
    'In one session, a kind of creature takes no more in all than the most it can take in one check.',
    false,
  ),
  gaugePenalties: toggle(
    'Gauge penalties',
    'Each gauge level from the second shows a penalty to traits.',
    true,
    'fudge',
  ),
}

export type HouseRuleName = keyof typeof HOUSE_RULES
export const HOUSE_RULE_NAMES = keysOf(HOUSE_RULES)

function column<Key extends 'schema' | 'standard'>(
  key: Key,
): { [N in HouseRuleName]: (typeof HOUSE_RULES)[N][Key] } {
  return Object.fromEntries(HOUSE_RULE_NAMES.map((name) => [name, HOUSE_RULES[name][key]])) as never
}

const veiled = z
  .array(z.enum(EFFECT_IDS))
  .max(EFFECT_IDS.length)
  .refine((ids) => TABLE_NAMES.every((table) => effectsIn(table).some((effect) => !ids.includes(effect))), {
    error: 'Each table needs at least one result that is not veiled.',
  })

export const houseRules = z.strictObject({ ...column('schema'), veiled })
export type HouseRules = z.output<typeof houseRules>

export const STANDARD_RULES: HouseRules = { ...column('standard'), veiled: [] }
