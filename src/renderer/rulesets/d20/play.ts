import type { D20Card } from '../../../shared/rulesets/d20/views'
import { definePlay } from '../../play/play-ui'
import { openDialog } from '../../state'
import { actions } from './actions'
import Bar from './Bar.svelte'
import CardPart from './CardPart.svelte'
import { hasMind, lossCheck } from './cards'
import ConditionTools from './ConditionTools.svelte'
import ReportButton from './ReportButton.svelte'
import { SHEET_FIELDS } from './sheet'
import StabiliseButton from './StabiliseButton.svelte'

export const play = definePlay<D20Card>({
  plays: hasMind,
  CardPart,
  alarm: ({ mind }) => (mind?.slide ? 'sliding' : null),
  AlarmButton: StabiliseButton,
  checkBar: { label: 'd20 check', Bar, hold: (command) => lossCheck.hold(command) },
  sheet: { hint: 'Only a name and Wisdom are needed.', fields: SHEET_FIELDS },
  actions,
  ConditionTools,
  conditionEditor: ({ id: who, mind }, { id: insanity }) =>
    mind?.insanities.some(({ id }) => id === insanity)
      ? () => openDialog(import('./InsanityDialog.svelte'), { who, insanity })
      : undefined,
  EntryTools: ReportButton,
  examples: {
    placeholder: 'all 1/1d6 the well  ·  +2h  ·  restoration and a name',
    lines: [
      ['all 1/1d6', 'A check for the party'],
      ['all 1/1d6 at -20', 'A harder check'],
      ['all 2', 'A loss with no check'],
      ['tobren mirela 0/1d4 the well', 'A check for two, with its cause'],
      ['restoration tobren 9', 'A spell, at a caster level'],
      ['award all 1d6', 'A story award, of dice or points'],
    ],
    horror: 'dead rising',
  },
})
