import type { GaugeView } from '../../../shared/rulesets/gauges/views'
import type { Card } from '../../../shared/views'
import { cardOf, openDialog, usesGauges } from '../../state'
import type { Action } from '../../state/action'
import { gaugeOn } from './bearers'
import FinalDialog from './FinalDialog.svelte'
import InsanityFormDialog from './InsanityFormDialog.svelte'
import KindDialog from './KindDialog.svelte'
import MarkDialog from './MarkDialog.svelte'
import { barShows, draft, oppose, setUpOpposition } from './oppose.svelte'
import PowerDialog from './PowerDialog.svelte'
import RemoveDialog from './RemoveDialog.svelte'
import SizeDialog from './SizeDialog.svelte'
import TraitsDialog from './TraitsDialog.svelte'

const group = 'Gauges'
const hasGauge = ({ gauges }: Card): boolean => gauges.length > 0
const insaneGauge = ({ gauges }: Card): GaugeView | undefined =>
  gauges.find(({ offersForm, form }) => offersForm && !form) ?? gauges.find(({ form }) => form)

function forOne(run: (card: Card) => unknown): Action['run'] {
  return ([who = '']) => {
    const card = cardOf(who)
    return card && run(card)
  }
}

export const actions: Action[] = [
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
      return gauge && openDialog(InsanityFormDialog, { card, gauge })
    }),
  },
  {
    id: 'final-state',
    label: 'Final state…',
    group,
    keywords: ['declare', 'reverse', 'catatonic', 'undead'],
    scope: 'character',
    applies: hasGauge,
    run: forOne((card) => openDialog(FinalDialog, { card })),
  },
  {
    id: 'traits',
    label: 'Traits…',
    group,
    keywords: ['fudge', 'willpower'],
    scope: 'character',
    applies: usesGauges,
    run: forOne((card) => openDialog(TraitsDialog, { card })),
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
    run: (who) => openDialog(RemoveDialog, { who }),
  },
  {
    id: 'define-gauge',
    label: 'Define a gauge of your own…',
    group,
    keywords: ['custom', 'kind'],
    scope: 'app',
    applies: usesGauges,
    run: () => openDialog(KindDialog, {}),
  },
]
