import { z } from 'zod'
import { keysOf, list } from '../../../../shared/words'
import { phrase, type Phrase } from '../../../engine/events'
import { characterEvent, onPsyche, sheet, tally, type Sheet } from '../state'

const int = z.int()

const SOURCES = ['horror', 'setback', 'maximum', 'award', 'self-help', 'care', 'gm'] as const
export type SanitySource = (typeof SOURCES)[number]

export const SCORE_EVENTS = {
  'percentile/entered': characterEvent(
    { sheet, sanity: int },
    {
      apply: (_, { sheet, sanity }) => ({
        percentile: { ...sheet, sanity, lucid: false, tally: null, madnesses: [], owed: [], tomes: [] },
      }),
      say: ({ sanity }) => phrase(`has ${sanity} Sanity`, 'plain', 'percentile/scores'),
      players: null,
    },
  ),
  'percentile/corrected': characterEvent(
    { changes: sheet.partial() },
    {
      apply: onPsyche((_, { changes }) => changes),
      say: ({ changes }) => phrase(list(keysOf(CORRECTED).flatMap((key) => corrected(key, changes)))),
      players: null,
    },
  ),
  /** Players are told the action's sum instead, with the measure. */
  'percentile/sanity-changed': characterEvent(
    { by: z.enum(SOURCES), change: int, sanity: int },
    {
      apply: onPsyche(({ lucid }, { by, sanity }) => ({
        sanity,
        lucid: lucid && by !== 'horror' && by !== 'setback',
      })),
      say: sanityChanged,
      players: null,
      kind: ({ change, by }) => (change > 0 && by !== 'gm' ? 'recovery' : null),
      loss: ({ change, by }) => (by === 'horror' ? -change : null),
    },
  ),
  'percentile/tallied': characterEvent(
    { tally: tally.nullable(), corrected: z.literal(true).optional() },
    {
      apply: onPsyche((_, { tally }) => ({ tally })),
      say: ({ tally, corrected }) =>
        corrected ? phrase(`has the day’s tally set to ${tally?.points ?? 0}`) : null,
      players: null,
    },
  ),
  'percentile/mythos-gained': characterEvent(
    { by: z.enum(['insanity', 'tome']), change: int, mythos: int },
    {
      apply: onPsyche(({ initiated }, { by, mythos }) => ({
        mythos,
        initiated: initiated || by === 'insanity',
      })),
      say: ({ change, mythos }) =>
        phrase(
          change > 0 ? `gains ${change} Mythos (now ${mythos})` : 'gains no Mythos',
          'plain',
          'percentile/lore',
        ),
      players: null,
      kind: () => 'lore',
    },
  ),
  /** It is kept track of under any house rules, so that the rule can be taken up later. */
  'percentile/hardened': characterEvent(
    { counts: z.boolean() },
    {
      apply: onPsyche(() => ({ hardened: true })),
      say: ({ counts }) => (counts ? phrase('is hardened for good', 'plain', 'percentile/checks') : null),
      players: null,
    },
  ),
  'percentile/tome-read': characterEvent(
    { tome: z.string() },
    { apply: onPsyche(({ tomes }, { tome }) => ({ tomes: [...tomes, tome] })), say: null, players: null },
  ),
  'percentile/believed': characterEvent(
    {},
    {
      apply: onPsyche(() => ({ unbeliever: false })),
      say: () => phrase('comes to believe', 'bad', 'percentile/lore'),
      players: null,
    },
  ),
}

function sanityChanged({ by, change, sanity }: { by: SanitySource; change: number; sanity: number }): Phrase {
  const course = `(${sanity - change} → ${sanity})`
  switch (by) {
    case 'horror':
      return phrase(`loses ${-change} ${course}`, 'bad', 'percentile/checks')
    case 'maximum':
      return phrase(`has Sanity cut to the new maximum ${course}`, 'bad', 'percentile/scores')
    case 'gm':
      return phrase(`has Sanity corrected ${course}`, 'plain', 'percentile/scores')
    default:
      return change < 0
        ? phrase(`slips back by ${-change} ${course}`, 'bad', 'percentile/recovery')
        : phrase(`regains ${change} ${course}`, 'good', 'percentile/recovery')
  }
}

const CORRECTED: { [Key in keyof Sheet]: (value: Sheet[Key]) => string } = {
  pow: (pow) => `now has POW ${pow}`,
  int: (score) => `now has INT ${score}`,
  mythos: (mythos) => `now has Mythos ${mythos}`,
  luck: (luck) => (luck === null ? 'now has no Luck score' : `now has Luck ${luck}`),
  unbeliever: (is) => (is ? 'is marked as an unbeliever' : 'is no longer marked as an unbeliever'),
  connection: (name) => (name ? `has a key connection: ${name}` : 'has no key connection'),
  hardened: (is) => (is ? 'is hardened' : 'is not hardened'),
  initiated: (is) => `has ${is ? 'already' : 'never'} been driven insane by the Mythos`,
  usedTo: () => 'has the creatures’ totals corrected',
}

function corrected<Key extends keyof Sheet>(key: Key, changes: Partial<Sheet>): string[] {
  const value = changes[key]
  return value === undefined ? [] : [CORRECTED[key](value as Sheet[Key])]
}
