import type { CommandInput } from '../../../shared/commands'
import type { D20Card } from '../../../shared/rulesets/d20/views'
import type { SheetField } from '../../play/play-ui'
import WisdomField from './WisdomField.svelte'

type Saved = Pick<SheetField<D20Card>, 'path' | 'read' | 'change'>

/** Null clears the substitute ability. For any other score it brings the refusal that names its range. */
const edited = (path: 'level' | 'healRanks' | 'healBonus' | 'substitute'): Saved => ({
  path,
  read: (card) => card[path] ?? undefined,
  change: (who, value) => ({ type: 'edit', who, changes: { [path]: value } }),
})

const corrected = (path: string, read: Saved['read']): Saved => ({
  path,
  read,
  change: (who, value): CommandInput => ({ type: 'correct', who, [path]: value }),
})

export const SHEET_FIELDS: SheetField<D20Card>[] = [
  {
    ...corrected('wisdom', ({ mind }) => mind?.wisdom.base),
    label: 'Wisdom',
    needed: true,
    Field: WisdomField,
    props: (editing) => ({ hint: editing ? 'A correction, not drain.' : undefined }),
  },
  { ...edited('level'), label: 'Level', inherited: true },
  {
    ...corrected('sanity', ({ mind }) => mind?.sanity),
    label: 'Current Sanity',
    props: () => ({ placeholder: 'Full' }),
  },
  { ...edited('healRanks'), label: 'Heal ranks' },
  {
    ...edited('healBonus'),
    label: 'Heal bonus',
    props: (editing) => ({
      placeholder: editing ? undefined : 'As the ranks',
      title: 'The whole modifier: ranks, Wisdom and all else',
    }),
  },
  {
    ...edited('substitute'),
    label: 'Substitute ability',
    props: () => ({
      placeholder: 'Its score, if any',
      title: 'The score that a feat puts in place of Wisdom on Will saves',
    }),
  },
]
