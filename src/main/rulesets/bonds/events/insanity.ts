import { z } from 'zod'
import { effectId, id } from '../../../../shared/fields'
import { reaction } from '../../../../shared/rulesets/bonds/commands'
import { source } from '../../../../shared/rulesets/bonds/sources'
import type { Insanity } from '../../../../shared/rulesets/bonds/views'
import { keysOf, list } from '../../../../shared/words'
import { phrase, type Audience, type ConditionChange, type Phrase } from '../../../engine/events'
import { formOf, insanityCondition } from '../conditions'
import type { BondsWorld } from '../state'
import { characterEvent, onAgent } from '../state'

const insanity = z.object({
  id,
  kind: z.enum(['temporary', 'disorder', 'episode', 'permanent']),
  effect: effectId.optional(),
  name: z.string().optional(),
  source: source.optional(),
  of: id.optional(),
  reaction: reaction.optional(),
  beganAt: z.int(),
  endsAt: z.int().optional(),
})

const ENDED_BY = { time: undefined, therapy: 'therapy', gm: 'the GM', permanent: 'permanent insanity' }
const VETOED = {
  temporary: 'temporary insanity',
  episode: 'an acute episode',
  indefinite: 'a disorder',
  permanent: 'permanent insanity',
}

const named = (insanity: Insanity): string => formOf(insanity).name.toLowerCase()

function onset(insanity: Insanity): Phrase {
  const { does } = formOf(insanity)
  const text = {
    temporary: insanity.reaction ? `${does} in temporary insanity` : does,
    disorder: does,
    episode: `has an acute episode (${named(insanity)})`,
    permanent: does,
  }
  return phrase(text[insanity.kind], 'grave', insanityCondition(insanity).topic)
}

function ending(insanity: Insanity): Phrase {
  const text = {
    temporary: 'comes out of temporary insanity',
    disorder: `is in remission (${named(insanity)})`,
    episode: `comes out of an acute episode (${named(insanity)})`,
    permanent: 'is no longer permanently insane',
  }
  return phrase(text[insanity.kind], 'good', insanityCondition(insanity).topic)
}

const ifShown =
  (say: (insanity: Insanity) => Phrase) =>
  ({ insanity }: { insanity: Insanity }, { shows }: Audience<BondsWorld>): Phrase | null =>
    shows(insanityCondition(insanity)) ? say(insanity) : null

function changed(change: ConditionChange['change'], insanity: Insanity): ConditionChange {
  return { change, condition: insanityCondition(insanity), beganAt: insanity.beganAt }
}

export const INSANITY_EVENTS = {
  /** One that the agent joined with is `old`. */
  'bonds/insanity-began': characterEvent(
    { insanity, old: z.literal(true).optional() },
    {
      apply: onAgent(({ insanities }, { insanity, old }) => ({
        insanities: [...insanities, insanity],
        restless: !old,
      })),
      say: ({ insanity, old }) => (old ? phrase(`has a disorder (${named(insanity)})`) : onset(insanity)),
      players: { sign: ifShown(onset) },
      kind: () => 'insanity',
      condition: ({ insanity }) => changed('began', insanity),
    },
  ),
  /** It is `renewed` by another cause. */
  'bonds/insanity-altered': characterEvent(
    { insanity, renewed: z.literal(true).optional() },
    {
      apply: onAgent(({ insanities, restless }, { insanity, renewed }) => ({
        insanities: insanities.map((old) => (old.id === insanity.id ? insanity : old)),
        restless: renewed ?? restless,
      })),
      say: ({ insanity }) => onset(insanity),
      players: { sign: ifShown(onset) },
      kind: () => 'insanity',
      condition: ({ insanity }) => changed('altered', insanity),
    },
  ),
  'bonds/insanity-ended': characterEvent(
    { insanity, by: z.enum(keysOf(ENDED_BY)) },
    {
      apply: onAgent(({ insanities }, { insanity }) => ({
        insanities: insanities.filter(({ id }) => id !== insanity.id),
      })),
      say: ({ insanity, by }) => (by === 'permanent' ? null : ending(insanity)),
      players: {
        sign: (event, audience) => (event.by === 'permanent' ? null : ifShown(ending)(event, audience)),
      },
      kind: () => 'insanity',
      condition: ({ insanity, by }) => ({ ...changed('ended', insanity), by: ENDED_BY[by] }),
    },
  ),
  'bonds/broke': characterEvent(
    { breakingPoint: z.int() },
    {
      apply: onAgent((_, { breakingPoint }) => ({ breakingPoint })),
      say: ({ breakingPoint }) =>
        phrase(`reaches the breaking point (the next is ${breakingPoint})`, 'grave', 'bonds/disorders'),
      players: null,
    },
  ),
  'bonds/reminded': characterEvent(
    { disorders: z.array(insanity) },
    {
      apply: null,
      say: ({ disorders }) =>
        phrase(`may have an acute episode (${list([...new Set(disorders.map(named))])})`),
      players: null,
      mentions: ({ disorders }) => disorders.map(insanityCondition),
    },
  ),
  'bonds/vetoed': characterEvent(
    { insanity: z.enum(keysOf(VETOED)) },
    { apply: null, say: ({ insanity }) => phrase(`is spared ${VETOED[insanity]} by the GM`), players: null },
  ),
}
