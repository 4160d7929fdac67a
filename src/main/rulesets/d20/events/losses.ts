import { z } from 'zod'
import { upsert } from '../../../../shared/collections'
import { atModifier } from '../../../../shared/threat'
import { HOUR, ROUND } from '../../../../shared/time'
import { keysOf, signed } from '../../../../shared/words'
import { phrase } from '../../../engine/events'
import { rescored, sanityChanged } from '../phrases'
import { characterEvent, onMind, SANITY_SOURCES, type Mind } from '../state'

const int = z.int()
const scores = z.object({ base: int, drain: int, damage: int, boost: int, cut: int })

const SPARED = {
  'no-loss': 'loses nothing',
  'mind-blank': 'is shielded by mind blank',
  permanent: 'is past all further harm',
}

/** Scores, checks and the points that they cost. */
export const LOSS_EVENTS = {
  'mind-entered': characterEvent(
    { scores, starting: int, sanity: int, sanityGiven: z.boolean() },
    {
      apply: (_, { scores, starting, sanity, sanityGiven }) => ({
        mind: { scores, starting, sanity, given: sanityGiven ? sanity : null, ...UNTROUBLED },
      }),
      say: ({ sanity }) => phrase(`has ${signed(sanity)} Sanity`, 'plain', 'scores'),
      players: null,
    },
  ),
  'scores-changed': characterEvent(
    { scores, starting: int },
    {
      apply: onMind((_, { scores, starting }) => ({ scores, starting })),
      say: (event, _, before) => phrase(rescored(event, before), 'plain', 'scores'),
      players: null,
    },
  ),
  /** `roll` is null where the GM only said how it went. The `modifier` is already in the `target`. */
  checked: characterEvent(
    { target: int, passed: z.boolean(), roll: int.nullable(), modifier: int.optional() },
    {
      apply: null,
      say: ({ passed, roll, target, modifier }) =>
        phrase(
          `${passed ? 'passes' : 'fails'} (${roll === null ? '' : `${roll} `}against ${signed(target)}${atModifier(modifier)})`,
          'plain',
          'checks',
        ),
      players: {
        roll: ({ passed, roll, target }) =>
          phrase(
            (passed ? 'passes' : 'fails') + (roll === null ? '' : ` (${roll} against ${signed(target)})`),
          ),
      },
    },
  ),
  spared: characterEvent(
    { by: z.enum(keysOf(SPARED)) },
    {
      apply: null,
      say: ({ by }) => phrase(SPARED[by], 'plain', by === 'mind-blank' ? 'spells' : 'checks'),
      players: { roll: ({ by }) => (by === 'no-loss' ? phrase('loses nothing') : null) },
      loss: ({ by }) => (by === 'no-loss' ? 0 : null),
    },
  ),
  softened: characterEvent(
    { by: z.enum(['resistance', 'habituation', 'gm']), from: int, to: int },
    {
      apply: null,
      say: ({ by, from, to }) =>
        by === 'gm'
          ? phrase(`has a loss of ${from} overruled`)
          : phrase(`is spared ${from - to} by ${by}`, 'plain', 'house-rules'),
      players: null,
      loss: ({ to }) => (to === 0 ? 0 : null),
    },
  ),
  habituated: characterEvent(
    { habituation: z.array(z.object({ creature: z.string(), points: int })) },
    { apply: onMind((_, { habituation }) => ({ habituation })), say: null, players: null },
  ),
  'tome-read': characterEvent(
    { tome: z.string() },
    { apply: onMind(({ tomes }, { tome }) => ({ tomes: [...tomes, tome] })), say: null, players: null },
  ),
  'loss-held': characterEvent(
    { points: int },
    {
      apply: onMind(({ held }, { points }) => ({ held: held + points })),
      say: ({ points }) => phrase(`will lose ${points} when mind blank ends`, 'bad', 'spells'),
      players: null,
      loss: ({ points }) => points,
    },
  ),
  /** Players are told the action's sum instead, with the measure. */
  'sanity-changed': characterEvent(
    {
      by: z.enum(SANITY_SOURCES),
      change: int,
      sanity: int,
      tallied: z.literal(true).optional(),
      /** The GM did not type this score: it followed a corrected Wisdom. */
      derived: z.literal(true).optional(),
    },
    {
      apply: onMind((mind, event) => ({
        sanity: event.sanity,
        given: event.by === 'gm' && !event.derived ? event.sanity : mind.given,
        tally: event.tallied ? tallied(mind.tally, event.at, -event.change) : mind.tally,
        nextBeat: event.by === 'slide' ? event.at + ROUND : mind.nextBeat,
      })),
      say: sanityChanged,
      players: null,
      kind: ({ change, by }) => (change > 0 && by !== 'gm' ? 'recovery' : null),
      loss: ({ change, by }) => (by === 'horror' || by === 'held' ? -change : null),
    },
  ),
  'tally-filled': characterEvent(
    { points: int, already: z.boolean() },
    {
      apply: onMind(() => ({ tally: [] })),
      say: ({ already }) =>
        phrase(
          `reaches breaking point${already ? ' again (already indefinitely insane)' : ''}`,
          'bad',
          'indefinite',
        ),
      players: null,
    },
  ),
  'tally-corrected': characterEvent(
    { points: int },
    {
      apply: onMind((_, { at, points }) => ({ tally: [{ at, points }] })),
      say: ({ points }) => phrase(`has the hour’s tally set to ${points}`, 'plain', 'indefinite'),
      players: null,
    },
  ),
}

const UNTROUBLED = {
  tally: [],
  insanities: [],
  nextBeat: null,
  calm: null,
  blank: null,
  held: 0,
  quests: [],
  atoned: [],
  tomes: [],
  habituation: [],
}

/** Old losses are dropped and those of one moment are merged, so the tally stays short whatever the clock does. */
function tallied(tally: Mind['tally'], at: number, points: number): Mind['tally'] {
  const recent = tally.filter((loss) => at - loss.at < HOUR)
  return upsert(
    recent,
    (loss) => loss.at === at,
    (old) => ({ at, points: (old?.points ?? 0) + points }),
  )
}
