import { z } from 'zod'
import { id, notes, required, text, whole } from './fields'
import { LIMITS } from './limits'
import { modifier as plusOrMinus, sameName } from './words'

export const LONGEST_LOSS = 4000

/** A threat is the command that runs a horror, lacking only who meets it. Each ruleset extends this with its own. */
export const anyThreat = z.object({ cause: text('The horror’s name').optional() })

/** The GM's modifier, added to the number that a check must roll under: −20 makes it harder. */
export const checkModifier = whole('The modifier', -99, 99).optional()

/** What a tome takes off the maximum, once for each reader. For the threats and horrors of a ruleset that plays it. */
export const cut = whole('The cut', 0, LIMITS.score).optional()

export const describeCut = (cut?: number): string[] => (cut ? [`maximum −${cut}`] : [])

export const MOST_FORMER_NAMES = 10

/** The names that a tome has had, under which it may have been read. */
export const formerly = z.array(text('A former name')).max(MOST_FORMER_NAMES).optional()

/** Whether a tome is among those of these names. */
export function isAmong(
  { cause = '', formerly = [] }: Pick<LossThreat, 'cause' | 'formerly'>,
  names: readonly string[],
): boolean {
  return [cause, ...formerly].some((own) => names.some((name) => sameName(name, own)))
}

export const lossThreat = anyThreat.extend({
  loss: text('The loss', LONGEST_LOSS),
  /** The kind of creature, to which a character may grow used. */
  creature: required('The creature').optional(),
  modifier: checkModifier,
  formerly,
})
export type LossThreat = z.output<typeof lossThreat>

/** What every horror in the library has. */
export const anyHorror = z.object({
  /** A draft with none is a new horror. */
  id: id.optional(),
  name: required('The name'),
  notes: notes.default(''),
  /** In every campaign that has not pinned or unpinned it for itself. */
  pinned: z.boolean().default(false),
})

export const LOSS_KINDS = ['creature', 'shock', 'tome', 'spell'] as const
export type LossKind = (typeof LOSS_KINDS)[number]

export const LOSS_KIND_NAMES: Record<LossKind, KindName> = {
  creature: { one: 'Creature', many: 'Creatures' },
  shock: { one: 'Shock', many: 'Shocks' },
  tome: { one: 'Tome', many: 'Tomes' },
  spell: { one: 'Spell', many: 'Spells' },
}

/** One horror with a loss serves every ruleset that extends this, and keeps the fields of them all. */
export const lossHorror = anyHorror.extend({
  kind: z.enum(LOSS_KINDS),
  /** As typed or pasted in a draft, and in normal form once saved. */
  loss: z.string(),
  /** The loss is for each level of a spell, and the level is asked for when it is met. */
  perLevel: z.boolean().optional(),
  formerly,
})
export type LossHorror = z.output<typeof lossHorror>

export interface KindName {
  one: string
  many: string
}

/**
 * What a ruleset says of horrors. `game` is the world in main and the table in a window, for a ruleset whose
 * threats name things of the campaign. Where no campaign is open it is empty.
 */
export interface HorrorRules<
  Threat extends z.ZodObject = z.ZodObject,
  Horror extends z.ZodObject = z.ZodObject,
> {
  /** Extends `anyThreat` or `lossThreat` with the `type` and fields of its command. */
  threat: Threat
  /** Extends `lossHorror` with fields that can be left out, or `anyHorror` with a `kind` of its own. */
  horror: Horror
  /** The names of the kinds that `horror` allows. */
  kinds: Record<string, KindName>
  threatOf(horror: z.output<Horror>, game: object): z.input<Threat>
  /** A few words, without the name: "1/1d6". */
  describe(threat: z.input<Threat>, game: object): string
  /** The one word that a pinned horror has room for, and that the library searches. */
  brief(horror: z.output<Horror>): string
  /** Two threats of one name are the same horror if these values agree. */
  likeness(threat: z.input<Threat>): (string | number)[]
}

export function lossThreatOf({ kind, name, loss, formerly }: LossHorror): LossThreat {
  return { loss, cause: name, ...(kind === 'creature' && { creature: name }), ...(formerly && { formerly }) }
}

export function describeLoss(loss: string, modifier?: number): string {
  return loss.includes('/') ? loss + atModifier(modifier) : `${loss}, no check`
}

/** " at −20", or nothing. */
export function atModifier(modifier?: number): string {
  return modifier ? ` at ${plusOrMinus(modifier)}` : ''
}
