import type { BondsCard, Scores } from '../../../shared/rulesets/bonds/views'
import type { SheetField } from '../../play/play-ui'
import BondsField from './BondsField.svelte'

function score(key: keyof Scores, label: string, placeholder?: string): SheetField<BondsCard> {
  return {
    path: `bonds.${key}`,
    label,
    props: () => ({ placeholder }),
    read: ({ agent }) => agent?.[key],
    change: (who, value) =>
      key === 'unnatural'
        ? { type: 'bonds/lore', who, unnatural: Number(value ?? 0) }
        : { type: 'bonds/scores', who, [key]: value },
  }
}

/** It is only typed for someone new, so it is never read or changed. */
const BONDS = {
  path: 'bonds.bonds',
  label: 'Bonds',
  Field: BondsField,
  read: () => undefined,
} as unknown as SheetField<BondsCard>

export const SHEET_FIELDS: SheetField<BondsCard>[] = [
  { ...score('pow', 'POW'), needed: true },
  { ...score('cha', 'CHA'), needed: true },
  BONDS,
  score('sanity', 'Current Sanity', '5 × POW'),
  score('willpower', 'Willpower', 'POW'),
  score('breakingPoint', 'Breaking point', 'Sanity − POW'),
  score('unnatural', 'Unnatural', '0'),
]
