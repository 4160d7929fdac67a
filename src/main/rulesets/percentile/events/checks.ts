import { z } from 'zod'
import { keysOf } from '../../../../shared/words'
import { phrase } from '../../../engine/events'
import { against, type Rolled } from '../../../engine/rolling'
import { characterEvent, onPsyche, owed, sheet } from '../state'

const int = z.int()

export const ROLLED = { target: int, passed: z.boolean(), roll: int.nullable() }

export const verdict = (rolled: Rolled & { fumbled?: boolean }): string =>
  `${rolled.passed ? 'passes' : rolled.fumbled ? 'fumbles' : 'fails'} ${against(rolled)}`

const SPARED = {
  'no-loss': 'loses nothing',
  bout: 'is in a bout of madness, and is skipped',
  permanent: 'is past all further harm',
  disbelief: 'does not believe a word of it',
}

const SOFTENED = {
  habituation: (from: number, to: number) => `is used to it (${from} becomes ${to})`,
  hardening: (from: number, to: number) => `is hardened (${from} becomes ${to})`,
  gm: (from: number) => `has a loss of ${from} overruled`,
}

/** Checks, and what stands between the dice and the loss. */
export const CHECK_EVENTS = {
  'percentile/checked': characterEvent(
    { ...ROLLED, fumbled: z.boolean(), modifier: int.optional() },
    {
      apply: null,
      say: (event) =>
        phrase(
          verdict(event) + (event.passed ? '' : ' with an involuntary act'),
          'plain',
          'percentile/checks',
        ),
      players: { roll: (event) => phrase(verdict(event)) },
    },
  ),
  'percentile/reality-checked': characterEvent(ROLLED, {
    apply: onPsyche(({ lucid }, { passed }) => ({ lucid: lucid || passed })),
    say: (event) =>
      event.passed
        ? phrase(`sees truly ${against(event)}`, 'good', 'percentile/lore')
        : phrase(`cannot tell what is real ${against(event)}`, 'plain', 'percentile/lore'),
    players: { roll: (event) => phrase(verdict(event)) },
  }),
  'percentile/spared': characterEvent(
    { by: z.enum(keysOf(SPARED)) },
    {
      apply: null,
      say: ({ by }) => phrase(SPARED[by], 'plain', 'percentile/checks'),
      players: { roll: ({ by }) => (by === 'no-loss' ? phrase(SPARED[by]) : null) },
      loss: ({ by }) => (by === 'no-loss' ? 0 : null),
    },
  ),
  'percentile/softened': characterEvent(
    { by: z.enum(keysOf(SOFTENED)), from: int, to: int },
    {
      apply: null,
      say: ({ by, from, to }) => phrase(SOFTENED[by](from, to), 'plain', 'percentile/checks'),
      players: null,
    },
  ),
  'percentile/luck-spent': characterEvent(
    { spent: int, luck: int },
    {
      apply: onPsyche((_, { luck }) => ({ luck })),
      say: ({ spent, luck }) => phrase(`spends ${spent} Luck (${luck} left)`, 'plain', 'percentile/checks'),
      players: { roll: ({ spent }) => phrase(`spends ${spent} Luck`) },
    },
  ),
  'percentile/habituated': characterEvent(
    { usedTo: sheet.shape.usedTo },
    { apply: onPsyche((_, { usedTo }) => ({ usedTo })), say: null, players: null },
  ),
  'percentile/owed': characterEvent(
    { owed: z.array(owed) },
    { apply: onPsyche((_, { owed }) => ({ owed })), say: null, players: null },
  ),
}
