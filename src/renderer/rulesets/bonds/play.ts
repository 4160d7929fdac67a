import type { BondsCard } from '../../../shared/rulesets/bonds/views'
import { definePlay } from '../../play/play-ui'
import { openDialog } from '../../state'
import { actions } from './actions'
import Bar from './Bar.svelte'
import CardPart from './CardPart.svelte'
import { isAgent } from './cards'
import { lossCheck } from './check.svelte'
import ConditionTools from './ConditionTools.svelte'
import { BONDS_LIST, SHEET_FIELDS } from './sheet'

export const play = definePlay<BondsCard>({
  plays: isAgent,
  CardPart,
  checkBar: { label: 'Sanity check', Bar, hold: (command, played) => lossCheck.hold(command, played) },
  sheet: { hint: 'Only a name, POW and CHA are needed.', fields: SHEET_FIELDS, lists: [BONDS_LIST] },
  actions,
  ConditionTools,
  conditionEditor: ({ id: who, agent }, { id: insanity }) =>
    agent?.insanities.some(({ id, kind }) => id === insanity && kind !== 'permanent')
      ? () => openDialog(import('./InsanityDialog.svelte'), { who, insanity })
      : undefined,
  examples: {
    placeholder: 'all 0/1d4 violence  ·  +2h  ·  home scene',
    lines: [
      ['all 0/1d4 violence', 'A check for the team'],
      ['all 2 u', 'A loss with no check, from the unnatural'],
      ['ines dell 1/1d6 h the locked door', 'A check for two, from helplessness, with its cause'],
      ['award all 1d6', 'A story award'],
    ],
    horror: 'under fire',
  },
})
