import { z } from 'zod'
import { effectOf } from '../../../../shared/roll-tables'
import { madness, MADNESS_NAMES, type Madness } from '../../../../shared/rulesets/percentile/madness'
import { makeDuration } from '../../../../shared/time'
import { keysOf } from '../../../../shared/words'
import { phrase, type ConditionChange, type Phrase } from '../../../engine/events'
import { against } from '../../../engine/rolling'
import { madnessCondition, TOPIC } from '../conditions'
import { characterEvent, onPsyche } from '../state'
import { ROLLED } from './checks'

const ENDED_BY = {
  time: undefined,
  rest: 'rest',
  care: 'care',
  'self-help': 'self-help',
  gm: 'the GM',
  worse: 'a worse insanity',
}
export type EndedBy = keyof typeof ENDED_BY

export const MADNESS_EVENTS = {
  'percentile/idea': characterEvent(ROLLED, {
    apply: null,
    say: (event) =>
      phrase(
        `${event.passed ? 'grasps what they saw' : 'represses the memory'} ${against(event)}`,
        'bad',
        TOPIC,
      ),
    players: null,
  }),
  'percentile/fifth-lost': characterEvent(
    { points: z.int(), limit: z.int() },
    {
      apply: onPsyche(() => ({ tally: null })),
      say: ({ points, limit }) => phrase(`reaches the day’s fifth (${points} of ${limit})`, 'bad', TOPIC),
      players: null,
    },
  ),
  'percentile/vetoed': characterEvent(
    { kind: madness.shape.kind },
    {
      apply: null,
      say: ({ kind }) => phrase(`is spared ${named({ kind })} by the GM`),
      players: null,
    },
  ),
  'percentile/madness-began': characterEvent(
    { madness },
    {
      apply: onPsyche(({ madnesses }, { madness }) => ({ madnesses: [...madnesses, madness] })),
      say: ({ madness }) => began(madness),
      players: {
        sign: ({ madness }, { detail }) =>
          madness.effect
            ? phrase(effectOf(madness.effect).does + (detail === 'numbers' ? lasting(madness) : ''), 'grave')
            : null,
      },
      kind: () => 'insanity',
      condition: ({ madness }) => changed('began', madness),
    },
  ),
  'percentile/madness-altered': characterEvent(
    { madness },
    {
      apply: onPsyche(({ madnesses }, { madness }) => ({
        madnesses: madnesses.map((old) => (old.id === madness.id ? madness : old)),
      })),
      say: ({ madness, at }) =>
        phrase(`has ${makeDuration(Number(madness.endsAt) - at)} left of ${named(madness)}`, 'plain', TOPIC),
      players: null,
      condition: ({ madness }) => changed('altered', madness),
    },
  ),
  'percentile/madness-ended': characterEvent(
    { madness, by: z.enum(keysOf(ENDED_BY)) },
    {
      apply: onPsyche(({ madnesses }, { madness }) => ({
        madnesses: madnesses.filter(({ id }) => id !== madness.id),
      })),
      say: ({ madness, by }) =>
        by === 'worse' ? null : phrase(`${ending(madness)} ${named(madness)}`, 'good', TOPIC),
      players: {
        sign: ({ madness, by }, { shows }) =>
          by !== 'worse' && shows(madnessCondition(madness))
            ? phrase(`${ending(madness)} ${named({ kind: madness.kind })}`, 'good')
            : null,
      },
      kind: () => 'insanity',
      condition: ({ madness, by }) => ({ ...changed('ended', madness), by: ENDED_BY[by] }),
    },
  ),
}

function changed(change: ConditionChange['change'], madness: Madness): ConditionChange {
  return { change, condition: madnessCondition(madness), beganAt: madness.beganAt }
}

function lasting({ beganAt, endsAt }: Madness): string {
  return endsAt === null ? '' : ` for ${makeDuration(endsAt - beganAt)}`
}

/** "a phobia (spiders)", "temporary insanity" */
function named({ kind, name }: Pick<Madness, 'kind' | 'name'>): string {
  const words = MADNESS_NAMES[kind].toLowerCase()
  return (words.endsWith('insanity') ? words : `a ${words}`) + (name ? ` (${name})` : '')
}

const ending = ({ kind }: Madness): string =>
  kind === 'phobia' || kind === 'mania' ? 'is rid of' : 'comes out of'

function began(madness: Madness): Phrase {
  const { kind, effect } = madness
  if (effect) {
    const form = effectOf(effect).name.toLowerCase()
    return phrase(`has a bout${lasting(madness)} (${form}; you may rewrite some backstory)`, 'grave', TOPIC)
  }
  if (kind === 'permanent') return phrase('is permanently insane, and yours to play', 'grave', TOPIC)
  if (kind === 'phobia' || kind === 'mania')
    return phrase(`${madness.name ? 'has' : 'is left with'} ${named(madness)}`, 'bad', TOPIC)
  return phrase(
    `goes ${kind === 'temporary' ? 'temporarily' : 'indefinitely'} insane${lasting(madness)}`,
    'grave',
    TOPIC,
  )
}
