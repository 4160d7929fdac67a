import type { PercentileCard } from '../../../shared/rulesets/percentile/views'
import type { Item } from '../../../shared/summary'
import { item } from '../../campaign/summary/blocks'
import {
  changeLine,
  sanityLost,
  sayTreatment,
  type AccountLine,
  type Papers,
} from '../../campaign/summary/papers'
import type { EventOf, PercentileEvent } from './events'
import { fumblesFrom, SHOCK } from './rules/thresholds'
import type { PercentileEntry, PercentileWorld } from './state'

const sayCare = sayTreatment('month', 'care', 'setback')
const CARE = { type: 'change', under: 'Treatment', name: 'care', say: sayCare, order: -1 } as const
const SELF_HELP = { type: 'change', under: 'Treatment', name: 'self-help' } as const
const MYTHOS = { type: 'change', under: 'Other changes', name: 'Mythos' } as const
const LUCK = { type: 'change', under: 'Other changes', name: 'Luck spent' } as const

export const papers: Papers<PercentileWorld, PercentileCard, PercentileEvent> = {
  account: {
    'percentile/sanity-changed': explain,
    'percentile/treated': ({ outcome }) => [{ ...CARE, times: 1, setbacks: outcome === 'setback' ? 1 : 0 }],
    'percentile/self-helped': () => [{ ...SELF_HELP, times: 1 }],
    'percentile/mythos-gained': ({ change }) => (change > 0 ? [{ ...MYTHOS, points: change }] : []),
    'percentile/luck-spent': ({ spent }) => [{ ...LUCK, points: -spent }],
  },
  threat({ record: { command } }) {
    if (command.type === 'percentile/check') return { text: command.loss }
    if (command.type === 'percentile/reality') return { text: '0/1' }
    return command.type === 'percentile/believe' ? { text: 'their Mythos' } : null
  },
  tracker,
  columns: {
    POW: ({ percentile }) => percentile?.pow,
    INT: ({ percentile }) => percentile?.int,
    Sanity: ({ percentile }) => percentile?.sanity,
    Mythos: ({ percentile }) => percentile?.mythos,
    Luck: ({ percentile }) => percentile?.luck,
    Unbeliever: ({ percentile }) => percentile && (percentile.unbeliever ? 'yes' : 'no'),
    'Key connection': ({ percentile }) => percentile?.connection,
    'Maximum Sanity': ({ percentile }) => percentile?.maximum,
    Insanities: ({ percentile, conditions }) =>
      percentile && conditions.map(({ name, left }) => (left ? `${name} (${left})` : name)).join('; '),
  },
}

function explain(
  { by, change: points }: EventOf<'percentile/sanity-changed'>,
  entry: PercentileEntry,
): AccountLine[] {
  const other = (name: string): AccountLine => changeLine('Other changes', name, { points })
  switch (by) {
    case 'horror':
      return [sanityLost(-points, entry)]
    case 'maximum':
      return [sanityLost(-points, 'a lower maximum'), other('a lower maximum')]
    case 'gm':
      return [other('a correction')]
    case 'award':
      return [changeLine('Gains', 'award', { times: 1, points })]
    default:
      return [{ ...(entry.record.command.type === 'percentile/care' ? CARE : SELF_HELP), points }]
  }
}

function tracker({ percentile }: PercentileCard): Item[] {
  if (!percentile) return []
  const { sanity, maximum, pow, int, mythos, luck, tally, usedTo, connection, unbeliever } = percentile
  return [
    ...item(
      'Sanity',
      `${sanity} of ${maximum}`,
      `POW ${pow}`,
      `INT ${int}`,
      `Mythos ${mythos}${unbeliever ? ' (unbeliever)' : ''}`,
      luck === null ? '' : `Luck ${luck}`,
    ),
    ...item(
      'Limits',
      `Idea roll at a loss of ${SHOCK}`,
      tally ? `the day’s tally ${tally.points} of ${tally.limit}` : '',
      `fumbles from ${fumblesFrom(sanity)}`,
    ),
    ...item('Used to', ...usedTo.map(({ creature, points }) => `${creature} ${points}`)),
    ...item('Key connection', connection),
  ]
}
