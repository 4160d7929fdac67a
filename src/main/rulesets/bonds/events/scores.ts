import { z } from 'zod'
import { motivation } from '../../../../shared/rulesets/bonds/commands'
import { keysOf, list } from '../../../../shared/words'
import { phrase, type Phrase } from '../../../engine/events'
import { characterEvent, onAgent } from '../state'

const int = z.int()
const scores = z.object({
  pow: int,
  cha: int,
  unnatural: int,
  sanity: int,
  willpower: int,
  breakingPoint: int,
  violence: int,
  helplessness: int,
})

const LABELS = {
  pow: 'POW',
  cha: 'CHA',
  unnatural: 'Unnatural',
  willpower: 'Willpower',
  breakingPoint: 'breaking point',
  violence: 'violence marks',
  helplessness: 'helplessness marks',
}

const sanityChange = z.object({
  by: z.enum(['horror', 'home', 'award', 'maximum', 'gm']),
  change: int,
  sanity: int,
})

function saySanity({ by, change, sanity }: z.output<typeof sanityChange>): Phrase {
  if (by === 'gm') return phrase(`has Sanity set to ${sanity}`, 'plain', 'bonds/scores')
  if (by === 'maximum') return phrase(`is cut to the new maximum of ${sanity}`, 'bad', 'bonds/scores')
  const course = `(${sanity - change} → ${sanity})`
  if (by === 'horror') return phrase(`loses ${-change} ${course}`, 'bad', 'bonds/checks')
  return change < 0
    ? phrase(`loses ${-change} Sanity ${course}`, 'bad', 'bonds/recovery')
    : phrase(`regains ${change} Sanity ${course}`, 'good', 'bonds/recovery')
}

/** The players hear of Sanity and Willpower from the measures. */
export const SCORE_EVENTS = {
  'bonds/entered': characterEvent(
    { scores },
    {
      apply: (_, { scores }) => ({
        agent: {
          ...scores,
          starting: scores.sanity,
          bonds: [],
          bondsMade: 0,
          motivations: [],
          insanities: [],
          exhausted: false,
          restless: false,
          tomes: [],
        },
      }),
      say: ({ scores }) => phrase(`has ${scores.sanity} Sanity`, 'plain', 'bonds/scores'),
      players: null,
    },
  ),
  'bonds/scores-set': characterEvent(
    { scores: scores.omit({ sanity: true }).extend({ starting: int }).partial() },
    {
      apply: onAgent((_, { scores }) => scores),
      say({ scores }) {
        const set = keysOf(LABELS).flatMap((key) => (key in scores ? `${LABELS[key]} ${scores[key]}` : []))
        return set.length > 0 ? phrase(`now has ${list(set)}`, 'plain', 'bonds/scores') : null
      },
      players: null,
    },
  ),
  'bonds/tome-read': characterEvent(
    { tome: z.string() },
    { apply: onAgent(({ tomes }, { tome }) => ({ tomes: [...tomes, tome] })), say: null, players: null },
  ),
  'bonds/sanity-changed': characterEvent(sanityChange.shape, {
    apply: onAgent((_, { sanity }) => ({ sanity })),
    say: saySanity,
    players: null,
    loss: ({ by, change }) => (by === 'horror' ? -change : null),
  }),
  'bonds/willpower-regained': characterEvent(
    { points: int, willpower: int },
    {
      apply: onAgent((_, { willpower }) => ({ willpower })),
      say: ({ points, willpower }) =>
        phrase(`regains ${points} Willpower (now ${willpower})`, 'good', 'bonds/recovery'),
      players: null,
    },
  ),
  'bonds/exhaustion-set': characterEvent(
    { exhausted: z.boolean() },
    {
      apply: onAgent((_, { exhausted }) => ({ exhausted })),
      say: ({ exhausted }) => sayExhaustion(exhausted),
      players: { sign: ({ exhausted }) => sayExhaustion(exhausted) },
    },
  ),
  'bonds/slept': characterEvent(
    {},
    {
      apply: onAgent(() => ({ restless: false })),
      say: () => phrase('sleeps', 'plain', 'bonds/recovery'),
      players: null,
    },
  ),
  'bonds/motivations-set': characterEvent(
    { motivations: z.array(motivation), struck: z.string().optional() },
    {
      apply: onAgent((_, { motivations }) => ({ motivations })),
      say: ({ struck }) =>
        struck
          ? phrase(`no longer cares for “${struck}”`, 'bad', 'bonds/disorders')
          : phrase('has their motivations noted'),
      players: null,
    },
  ),
}

function sayExhaustion(exhausted: boolean): Phrase {
  return exhausted ? phrase('is exhausted', 'bad', 'bonds/scores') : phrase('is no longer exhausted', 'good')
}
