import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
import { openDialog } from '../../state'
import type { Action } from '../../state/action'
import { cardOf, gaugeOn, hasGauge } from './bearers'
import { barShows, draft, oppose, setUpOpposition } from './oppose.svelte'
// Not loaded on demand, since what is typed straight after their keys would be lost.
import MarkDialog from './MarkDialog.svelte'
import PowerDialog from './PowerDialog.svelte'
import SizeDialog from './SizeDialog.svelte'

const group = 'Gauges'
const insaneGauge = ({ gauges }: GaugesCard): GaugeView | undefined =>
  gauges.find(({ offersForm, form }) => offersForm && !form) ?? gauges.find(({ form }) => form)

function forOne(run: (card: GaugesCard) => unknown): Action['run'] {
  return ([who = '']) => {
    const card = cardOf(who)
    return card && run(card)
  }
}

export const actions: Action<GaugesCard>[] = [
  {
    id: 'oppose',
    label: 'Opposed action',
    group: 'Table',
    keywords: ['fudge', 'roll', 'resist'],
    keys: 'o',
    scope: 'party',
    applies: hasGauge,
    // Nothing is rolled with settings that the GM cannot see.
    run: (who) => (barShows() ? oppose(who) : setUpOpposition()),
  },
  {
    id: 'set-opponent',
    label: 'Set the opponent',
    group: 'Table',
    keywords: ['fudge', 'opposed'],
    keys: 'Shift+o',
    scope: 'app',
    applies: () => draft.kind !== '',
    run: setUpOpposition,
  },
  {
    id: 'psychic-power',
    label: 'Use a psychic power…',
    group,
    keywords: ['stress'],
    keys: 'u',
    scope: 'party',
    applies: (card) => !!gaugeOn(card, 'psychic'),
    run: (who) => openDialog(PowerDialog, { who }),
  },
  {
    id: 'mark',
    label: 'Mark boxes…',
    group,
    keys: 'm',
    scope: 'party',
    applies: hasGauge,
    run: (who) => openDialog(MarkDialog, { who, erase: false }),
  },
  {
    id: 'erase',
    label: 'Erase marks…',
    group,
    keywords: ['rest', 'recover'],
    keys: 'x',
    scope: 'party',
    applies: ({ gauges }) => gauges.some(({ marks }) => marks > 0),
    run: (who) => openDialog(MarkDialog, { who, erase: true }),
  },
  {
    id: 'gauge-form',
    label: 'Form of insanity…',
    group,
    scope: 'character',
    applies: (card) => !!insaneGauge(card),
    run: forOne((card) => {
      const gauge = insaneGauge(card)
      return gauge && openDialog(import('./InsanityFormDialog.svelte'), { card, gauge })
    }),
  },
  {
    id: 'final-state',
    label: 'Final state…',
    group,
    keywords: ['declare', 'reverse', 'catatonic', 'undead'],
    scope: 'character',
    applies: hasGauge,
    run: forOne((card) => openDialog(import('./FinalDialog.svelte'), { card })),
  },
  {
    id: 'traits',
    label: 'Traits…',
    group,
    keywords: ['fudge', 'willpower'],
    scope: 'character',
    run: forOne((card) => openDialog(import('./TraitsDialog.svelte'), { card })),
  },
  {
    id: 'gauge',
    label: 'Give or resize a gauge…',
    group,
    keywords: ['add', 'fudge', 'soul', 'psychic', 'setback'],
    keys: 'g',
    scope: 'party',
    run: (who) => openDialog(SizeDialog, { who }),
  },
  {
    id: 'remove-gauge',
    label: 'Take a gauge away…',
    group,
    keywords: ['remove'],
    scope: 'party',
    applies: hasGauge,
    run: (who) => openDialog(import('./RemoveDialog.svelte'), { who }),
  },
  {
    id: 'define-gauge',
    label: 'Define a gauge of your own…',
    group,
    keywords: ['custom', 'kind'],
    scope: 'app',
    run: () => openDialog(import('./KindDialog.svelte'), {}),
  },
]
