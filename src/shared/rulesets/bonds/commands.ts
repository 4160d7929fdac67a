import { awardPoints } from '../../award'
import { checkModifier, cut, formerly } from '../../threat'
import { z } from 'zod'
import { cause, does, effectId, id, required, seconds, text, who, whole } from '../../fields'
import { LIMITS } from '../../limits'
import { keysOf } from '../../words'
import { REACTIONS } from './disorders'
import { PURSUIT_IDS } from './pursuits'
import { MARKS_TO_ADAPT, source } from './sources'

export const AGENT_LIMITS = { score: 30, sanity: 99, bonds: 40, motivations: 12, disorders: 40 } as const

const bondNumber = z.int().min(1)
const enteredBond = z.object({
  name: required('A bond’s name'),
  /** Left out, it is CHA. */
  score: whole('A bond', 0, AGENT_LIMITS.score).optional(),
  teammate: z.boolean().optional(),
})
export type EnteredBond = z.output<typeof enteredBond>

const tooManyBonds = `An agent can have at most ${AGENT_LIMITS.bonds} bonds.`
const tooManyMotivations = `An agent can have at most ${AGENT_LIMITS.motivations} motivations.`

export const motivation = z.object({ text: required('A motivation', 500), struck: z.boolean().optional() })
export type Motivation = z.output<typeof motivation>
const motivations = z.array(motivation).max(AGENT_LIMITS.motivations, tooManyMotivations)

const scores = z.object({
  pow: whole('POW', 1, AGENT_LIMITS.score),
  cha: whole('CHA', 1, AGENT_LIMITS.score),
  sanity: whole('Sanity', 0, AGENT_LIMITS.sanity).optional(),
  willpower: whole('Willpower', 0, AGENT_LIMITS.score).optional(),
  breakingPoint: whole('The breaking point', 0, AGENT_LIMITS.sanity).optional(),
  violence: whole('Violence marks', 0, MARKS_TO_ADAPT).optional(),
  helplessness: whole('Helplessness marks', 0, MARKS_TO_ADAPT).optional(),
})
const unnatural = whole('Unnatural', 0, AGENT_LIMITS.sanity)

const enteredAgent = scores.extend({
  unnatural: unnatural.optional(),
  bonds: z.array(enteredBond).max(AGENT_LIMITS.bonds, tooManyBonds).optional(),
  motivations: motivations.optional(),
  /** By name. */
  disorders: z
    .array(required('A disorder'))
    .max(AGENT_LIMITS.disorders, `An agent can begin with at most ${AGENT_LIMITS.disorders} disorders.`)
    .optional(),
})
export type EnteredAgent = z.output<typeof enteredAgent>

export const BONDS_SCORES = { bonds: enteredAgent.optional() }

const homePursuit = z.object({
  pursuit: z.enum(PURSUIT_IDS, { error: 'Choose a pursuit.' }),
  /** The one that gains, or pays. */
  bond: bondNumber.optional(),
  /** Of the new bond. */
  name: text('A bond’s name').optional(),
})
export type HomePursuit = z.output<typeof homePursuit>

export const reaction = z.enum(keysOf(REACTIONS))

export const BONDS_COMMANDS = [
  does('bonds/check', {
    who,
    /** As typed or pasted. */
    loss: z.string(),
    /** A horror may lack one, but is not played until it has. */
    source: source.optional(),
    modifier: checkModifier,
    cut,
    formerly,
    cause,
    after: seconds.optional(),
  }),
  /** Those of them who are `restless` must roll against Sanity to sleep at all. */
  does('bonds/sleep', { who, restless: z.array(id).max(LIMITS.characters).optional() }),
  /** Points or dice. */
  does('bonds/award', { who, points: awardPoints, cause }),
  /** `pursuits` is by agent. */
  does('bonds/home', { who, pursuits: z.record(id, homePursuit) }),
  does('bonds/motivate', { who }),
  does('bonds/exhaust', { who, exhausted: z.boolean() }),
  /** The new total. */
  does('bonds/lore', { who: id, unnatural }),
  /** Sets off no rule. POW and CHA make an agent of someone who is none. */
  does('bonds/scores', { who: id, ...scores.partial().shape }),
  /** The whole list. One with no `number` is new. */
  does('bonds/bonds', {
    who: id,
    bonds: z
      .array(enteredBond.extend({ number: bondNumber.optional() }))
      .max(AGENT_LIMITS.bonds, tooManyBonds),
  }),
  does('bonds/motivations', { who: id, motivations }),
  /** With `roll`, only if a roll against Sanity fails. */
  does('bonds/episode', { who: id, disorder: id, roll: z.boolean().optional() }),
  /** A disorder if it has a `source`, rolled unless it has an `effect`. Otherwise temporary insanity. */
  does('bonds/impose', { who: id, source: source.optional(), effect: effectId.optional() }),
  does('bonds/alter', { who: id, insanity: id, reaction: reaction.optional(), effect: effectId.optional() }),
  does('bonds/end', { who: id, insanity: id }),
] as const
