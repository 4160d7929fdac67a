import { z } from 'zod'
import { CARE_OUTCOMES } from '../../../../shared/rulesets/percentile/care'
import { phrase } from '../../../engine/events'
import { against } from '../../../engine/rolling'
import { characterEvent, onPsyche } from '../state'
import { ROLLED, verdict } from './checks'

const TOPIC = 'percentile/recovery'

export const RECOVERY_EVENTS = {
  'percentile/rested': characterEvent(
    {},
    {
      apply: onPsyche(() => ({ tally: null, owed: [] })),
      say: () => phrase('begins a new day', 'plain', TOPIC),
      players: null,
    },
  ),
  /** With a key connection, `roll` is the lower of the two results. */
  'percentile/self-helped': characterEvent(ROLLED, {
    apply: null,
    say: (event) =>
      phrase(`${event.passed ? 'finds some peace' : 'finds no peace'} ${against(event)}`, 'plain', TOPIC),
    players: { roll: (event) => phrase(verdict(event)) },
  }),
  'percentile/connection-lost': characterEvent(
    { connection: z.string() },
    {
      apply: onPsyche(() => ({ connection: '' })),
      say: ({ connection }) => phrase(`loses their key connection (${connection})`, 'bad', TOPIC),
      players: null,
    },
  ),
  'percentile/developed': characterEvent(
    {},
    {
      apply: onPsyche(({ usedTo }) => ({
        usedTo: usedTo.flatMap((each) => (each.points > 1 ? { ...each, points: each.points - 1 } : [])),
      })),
      say: () => phrase('has 1 taken off each creature’s total', 'plain', TOPIC),
      players: null,
    },
  ),
  /** One month of care. What it brought follows it. */
  'percentile/treated': characterEvent(
    { outcome: z.enum(CARE_OUTCOMES), roll: z.int().nullable() },
    { apply: onPsyche(() => ({ owed: [] })), say: null, players: null },
  ),
}
