import type { PercentileCard, PsycheView } from '../../../shared/rulesets/percentile/views'
import { definePlay, type SheetField, type SheetValue } from '../../play/play-ui'
import { openDialog } from '../../state'
import { actions } from './actions'
import Bar from './Bar.svelte'
import CardPart from './CardPart.svelte'
import { hasPsyche, lossCheck } from './cards'
import ReportButton from './ReportButton.svelte'

function field(key: keyof PsycheView, label: string, placeholder?: string): SheetField<PercentileCard> {
  return {
    path: `percentile.${key}`,
    label,
    props: () => ({ placeholder }),
    read: ({ percentile }) => (percentile?.[key] ?? undefined) as SheetValue | undefined,
    change: (who, value) => ({ type: 'percentile/correct', who, [key]: value }),
  }
}

export const play = definePlay<PercentileCard>({
  plays: hasPsyche,
  CardPart,
  checkBar: { label: 'Percentile check', Bar, hold: (command) => lossCheck.hold(command) },
  sheet: {
    hint: 'Only a name, POW and INT are needed.',
    fields: [
      { ...field('pow', 'POW'), needed: true },
      { ...field('int', 'INT'), needed: true },
      field('sanity', 'Current Sanity', 'As POW'),
      field('mythos', 'Mythos', '0'),
      field('luck', 'Luck', 'Optional'),
      { ...field('connection', 'Key connection'), holds: 'text' },
      { ...field('unbeliever', 'Unbeliever'), holds: 'mark' },
    ],
  },
  actions,
  conditionEditor: ({ id: who, percentile }, { id: madness }) =>
    percentile?.sanity && percentile.madnesses.some(({ id }) => id === madness)
      ? () => openDialog(import('./MadnessDialog.svelte'), { who, madness })
      : undefined,
  EntryTools: ReportButton,
  examples: {
    placeholder: 'all 1/1d6 mythos the well  ·  +2h  ·  rest all',
    lines: [
      ['all 1/1d6', 'A check for the party'],
      ['edith jonah 0/1d4 mythos the well', 'A Mythos check for two, with its cause'],
      ['reality edith', 'A reality check'],
      ['rest all', 'A safe rest'],
      ['award all 1d6', 'An award'],
    ],
    horror: 'hunter from outside',
  },
})
