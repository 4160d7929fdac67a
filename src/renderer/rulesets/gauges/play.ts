import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
import { definePlay } from '../../play/play-ui'
import { actions } from './actions'
import { hasGauge } from './bearers'
import CardGauges from './CardGauges.svelte'
import { draft } from './oppose.svelte'
import OpposeBar from './OpposeBar.svelte'

export const play = definePlay<GaugesCard>({
  plays: hasGauge,
  CardPart: CardGauges,
  checkBar: {
    label: 'Opposed action',
    Bar: OpposeBar,
    hold: (command) => command.type === 'oppose' && draft.hold(command),
    repeats: 'an opposed action',
  },
  sheet: { hint: 'Only a name is needed: traits and gauges are given on the card.', fields: [] },
  actions,
  examples: {
    placeholder: 'sanity all great  ·  soul all -2  ·  +2h',
    lines: [
      ['soul ysolde +3', 'Mark boxes, or erase with −'],
      ['soul all great +2', 'An opposed action, with its offence'],
    ],
    horror: 'whispers',
  },
})
