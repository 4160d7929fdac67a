import { z } from 'zod'
import { effectId, id } from '../../../../shared/fields'
import { effectOf } from '../../../../shared/roll-tables'
import { INSANITY_KINDS, isTemporary, type Insanity } from '../../../../shared/rulesets/d20/insanity'
import { makeDuration, ROUND } from '../../../../shared/time'
import { keysOf } from '../../../../shared/words'
import { phrase, type Audience, type ConditionChange, type Phrase } from '../../../engine/events'
import { INSANITY_TOPICS, insanityCondition, nameOf } from '../conditions'
import { affliction, began } from '../phrases'
import type { D20World, Mind } from '../state'
import { characterEvent, onMind } from '../state'

const insanity = z.object({
  id,
  kind: z.enum(INSANITY_KINDS),
  effect: effectId.nullable(),
  beganAt: z.int(),
  endsAt: z.int().nullable(),
  woken: z.boolean().optional(),
})

const ENDED_BY = { time: undefined, care: 'care', spell: 'a spell', gm: 'the GM' }

export const INSANITY_EVENTS = {
  'shock-withstood': characterEvent(
    {},
    {
      apply: null,
      say: () => phrase('withstands the shock (the memory may be hazy)', 'bad', 'temporary'),
      players: null,
    },
  ),
  vetoed: characterEvent(
    { insanity: z.enum(['temporary', 'indefinite', 'permanent']) },
    { apply: null, say: ({ insanity }) => phrase(`is spared ${insanity} insanity by the GM`), players: null },
  ),
  'insanity-began': characterEvent(
    { insanity },
    {
      apply: onMind(({ insanities }, { insanity }) => ({
        insanities: [...insanities, insanity],
        ...(insanity.kind === 'permanent' && { nextBeat: null, held: 0 }),
      })),
      say: ({ insanity }) => began(insanity),
      players: {
        sign({ insanity, at }, audience) {
          const seconds =
            audience.detail === 'numbers' && isTemporary(insanity) && Number(insanity.endsAt) - at
          return onset(insanity, audience, seconds ? ` for ${makeDuration(seconds)}` : '')
        },
      },
      kind: () => 'insanity',
      condition: ({ insanity }) => changed('began', insanity),
    },
  ),
  'insanity-altered': characterEvent(
    { insanity },
    {
      apply: onMind(replacing),
      say({ insanity, at }) {
        const left = insanity.endsAt === null ? '' : `, ${makeDuration(insanity.endsAt - at)} left`
        return phrase(`now has ${affliction(insanity, left)}`, 'plain', INSANITY_TOPICS[insanity.kind])
      },
      players: {
        sign({ insanity }, audience) {
          const former = audience.before.mind?.insanities.find(({ id }) => id === insanity.id)
          return former?.effect === insanity.effect ? null : onset(insanity, audience)
        },
      },
      condition: ({ insanity }) => changed('altered', insanity),
    },
  ),
  woken: characterEvent(
    { insanity },
    {
      apply: onMind(replacing),
      say: ({ insanity, at }) =>
        phrase(
          `is woken, and shaken for ${makeDuration(Number(insanity.endsAt) - at)} more`,
          'good',
          'temporary',
        ),
      players: {
        sign: ({ insanity }, { shows }) =>
          shows(insanityCondition(insanity)) ? phrase('comes round, shaken', 'good') : null,
      },
    },
  ),
  'insanity-ended': characterEvent(
    { insanity, by: z.enum(keysOf(ENDED_BY)) },
    {
      apply: onMind(({ insanities }, { insanity }) => ({
        insanities: insanities.filter(({ id }) => id !== insanity.id),
      })),
      say: ({ insanity }) =>
        phrase(`comes out of ${affliction(insanity)}`, 'good', INSANITY_TOPICS[insanity.kind]),
      players: {
        sign({ insanity }, { shows }) {
          if (!shows(insanityCondition(insanity))) return null
          const what = isTemporary(insanity) ? 'an episode' : 'a long illness'
          return phrase(`comes out of ${what} (${nameOf(insanity).toLowerCase()})`, 'good')
        },
      },
      kind: () => 'insanity',
      condition: ({ insanity, by }) => ({ ...changed('ended', insanity), by: ENDED_BY[by] }),
    },
  ),
  'slide-began': characterEvent(
    {},
    {
      apply: onMind((_, { at }) => ({ nextBeat: at + ROUND })),
      say: () => phrase('is sliding', 'grave', 'slide'),
      players: null,
      kind: () => 'insanity',
    },
  ),
  'slide-stopped': characterEvent(
    {},
    {
      apply: onMind(() => ({ nextBeat: null })),
      say: () => phrase('stops sliding', 'good', 'slide'),
      players: null,
    },
  ),
}

function replacing({ insanities }: Mind, { insanity }: { insanity: Insanity }): Partial<Mind> {
  return { insanities: insanities.map((old) => (old.id === insanity.id ? insanity : old)) }
}

function changed(change: ConditionChange['change'], insanity: Insanity): ConditionChange {
  return { change, condition: insanityCondition(insanity), beganAt: insanity.beganAt }
}

function onset(insanity: Insanity, { shows }: Audience<D20World>, lasting = ''): Phrase | null {
  const { effect } = insanity
  return effect && shows(insanityCondition(insanity))
    ? phrase(effectOf(effect).does + lasting, 'grave')
    : null
}
