import { SPELLS } from '../../../shared/rulesets/d20/spells'
import type { D20Card } from '../../../shared/rulesets/d20/views'
import type { Item } from '../../../shared/summary'
import { signed } from '../../../shared/words'
import { item } from '../../campaign/summary/blocks'
import {
  changeLine,
  sanityLost,
  sayTreatment,
  WEIGHTS,
  type AccountLine,
  type Papers,
  type Total,
} from '../../campaign/summary/papers'
import type { D20Event, EventOf } from './events'
import { claimsOn } from './past-losses'
import type { D20Entry, D20World } from './state'

const INSANITY_WEIGHTS = { ...WEIGHTS, short: WEIGHTS.temporary, long: 8 }
const SLIDE_WEIGHT = 20
const sayTherapy = sayTreatment('day', 'therapy', 'relapse')
const THERAPY = { type: 'change', under: 'Treatment', name: 'therapy', say: sayTherapy, order: -1 } as const

export const papers: Papers<D20World, D20Card, D20Event> = {
  account: {
    'sanity-changed': (event, entry, timeline) => [
      ...claimsOn(timeline, entry, event).map((claim) => sanityLost(claim.points, claim.entry)),
      ...explain(event, entry),
    ],
    'loss-held': ({ points }) => [{ type: 'deferred', amount: points, until: 'when mind blank ends' }],
    'insanity-began': ({ insanity }) => [{ type: 'insanity', weight: INSANITY_WEIGHTS[insanity.kind] }],
    'slide-began': () => [{ type: 'crisis', name: 'slide', weight: SLIDE_WEIGHT }],
    treated: ({ outcome }) => [{ ...THERAPY, times: 1, setbacks: outcome === 'relapse' ? 1 : 0 }],
    'cared-for': ({ passed }, entry) => [help(entry, { times: 1 }, passed ? '' : 'failed ')],
    'spell-received': (_, entry) => [help(entry, { times: 1 })],
    'quest-finished': (_, entry) => [help(entry, { times: 1 })],
  },
  threat: ({ record: { command } }) => (command.type === 'check' ? { text: command.loss } : null),
  tracker,
  columns: {
    Level: ({ level }) => level,
    Wisdom: ({ mind }) => mind?.wisdom.base,
    Sanity: ({ mind }) => mind?.sanity,
    'Heal ranks': ({ healRanks }) => healRanks,
    'Heal bonus': ({ healBonus }) => healBonus,
    'Wisdom drain': ({ mind }) => mind?.wisdom.drain,
    'Wisdom damage': ({ mind }) => mind?.wisdom.damage,
    'Substitute ability': ({ substitute }) => substitute,
    'Starting Sanity': ({ mind }) => mind?.starting,
    'Maximum Sanity': ({ mind }) => mind?.maximum,
    Insanities: ({ mind, conditions }) =>
      mind &&
      conditions
        .filter(({ severity }) => severity)
        .map(({ standardName, left, severity }) => `${standardName} (${left ?? severity})`)
        .join('; '),
  },
}

function explain({ by, change: points }: EventOf<'sanity-changed'>, entry: D20Entry): AccountLine[] {
  const gain = (name: string): AccountLine => changeLine('Gains', name, { times: 1, points })
  const other = (name: string): AccountLine => changeLine('Other changes', name, { points })
  const fall = (name: string): AccountLine[] => [sanityLost(-points, name), other(name)]
  switch (by) {
    case 'horror':
      return []
    case 'held':
      return [other('the end of mind blank')]
    case 'slide':
      return fall('the slide')
    case 'maximum':
      return fall('a lower maximum')
    case 'gm':
      return [other('a correction')]
    case 'level':
      return [gain('new level')]
    case 'award':
      return [gain('story award')]
    case 'therapy':
    case 'relapse':
      return [{ ...THERAPY, points }]
    default:
      return [help(entry, { points })]
  }
}

function help({ record: { command } }: D20Entry, total: Partial<Total>, prefix = ''): AccountLine {
  const care = command.type === 'finish-quest' ? 'a quest of atonement' : 'immediate care'
  const name = command.type === 'cast' ? SPELLS[command.spell].name.toLowerCase() : care
  return changeLine('Treatment', prefix + name, total)
}

function tracker({ mind }: D20Card): Item[] {
  if (!mind) return []
  const { sanity, maximum, starting, target, wisdom, shockAt, tally, noReturn } = mind
  const checked = target === sanity ? '' : `checks against ${signed(target)}`
  return [
    ...item(
      'Sanity',
      `${signed(sanity)} of ${maximum}`,
      checked,
      `starting ${starting}`,
      `Wisdom ${wisdom.present}`,
    ),
    ...item(
      'Limits',
      `Shock at a loss of ${shockAt}`,
      tally ? `the hour’s tally ${tally.points} of ${tally.limit}` : '',
      `no return at ${signed(noReturn)}`,
    ),
  ]
}
