import { z } from 'zod'
import { DEGREES, PURSUIT_IDS, PURSUITS, type Degree } from '../../../../shared/rulesets/bonds/pursuits'
import { ADAPTABLE, MARKS_TO_ADAPT } from '../../../../shared/rulesets/bonds/sources'
import { keysOf } from '../../../../shared/words'
import { phrase } from '../../../engine/events'
import { against } from '../../../engine/rolling'
import { characterEvent, onAgent } from '../state'

const int = z.int()
const rolled = { target: int, roll: int.nullable() }

const GOES: Record<Degree, string> = {
  fumble: 'fumbles',
  failure: 'fails',
  success: 'passes',
  critical: 'passes critically',
}

/** If it fails, and if it passes. */
const RESISTED = {
  repress: ['cannot hold it off', 'holds it off'],
  episode: ['is overcome', 'keeps the disorder down'],
  sleep: ['lies awake all night', 'gets to sleep'],
} as const

export const CHECK_EVENTS = {
  'bonds/checked': characterEvent(
    { ...rolled, degree: z.enum(DEGREES), passed: z.boolean(), modifier: int.optional() },
    {
      apply: null,
      say: (event) => phrase(`${GOES[event.degree]} ${against(event)}`, 'plain', 'bonds/checks'),
      players: { roll: (event) => phrase(`${GOES[event.degree]} ${against(event)}`) },
    },
  ),
  /** A check with no roll. */
  'bonds/foregone': characterEvent(
    { passed: z.boolean() },
    {
      apply: null,
      say: ({ passed }) =>
        phrase(passed ? 'passes (adapted)' : 'fails (no Willpower)', 'plain', 'bonds/checks'),
      players: { roll: ({ passed }) => phrase(passed ? 'passes' : 'fails') },
    },
  ),
  /** Any other roll against Sanity. */
  'bonds/resisted': characterEvent(
    { ...rolled, what: z.enum(keysOf(RESISTED)), passed: z.boolean() },
    {
      apply: null,
      say: (event) =>
        phrase(
          `${RESISTED[event.what][event.passed ? 1 : 0]} ${against(event)}`,
          event.passed ? 'plain' : 'bad',
        ),
      players: null,
    },
  ),
  'bonds/spared': characterEvent(
    { by: z.enum(['no-loss', 'permanent']) },
    {
      apply: null,
      say: ({ by }) =>
        phrase(by === 'no-loss' ? 'loses nothing' : 'is past all further harm', 'plain', 'bonds/checks'),
      players: { roll: ({ by }) => (by === 'no-loss' ? phrase('loses nothing') : null) },
      loss: ({ by }) => (by === 'no-loss' ? 0 : null),
    },
  ),
  'bonds/overruled': characterEvent(
    { from: int, to: int },
    { apply: null, say: ({ from }) => phrase(`has a loss of ${from} overruled`), players: null },
  ),
  'bonds/marked': characterEvent(
    { source: z.enum(ADAPTABLE), marks: int },
    {
      apply: onAgent((_, { source, marks }) => ({ [source]: marks })),
      say({ source, marks }) {
        if (marks === MARKS_TO_ADAPT) return phrase(`adapts to ${source}`, 'bad', 'bonds/adaptation')
        return phrase(
          marks === 0 ? `has their ${source} marks wiped` : `marks ${source} (${marks} of ${MARKS_TO_ADAPT})`,
        )
      },
      players: null,
    },
  ),
  'bonds/pursued': characterEvent(
    { pursuit: z.enum(PURSUIT_IDS) },
    {
      apply: null,
      say: ({ pursuit }) => phrase(PURSUITS[pursuit].does, 'plain', 'bonds/recovery'),
      players: null,
    },
  ),
}
