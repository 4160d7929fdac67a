import { parseBonds } from '../../../shared/rulesets/bonds/bond-list'
import type { BondsCard, Scores } from '../../../shared/rulesets/bonds/views'
import type { SheetField, SheetList } from '../../play/play-ui'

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

export const BONDS_LIST: SheetList = {
  path: 'bonds.bonds',
  label: 'Bonds',
  placeholder: 'Husband, Sister 6, Kim (teammate) 4',
  hint: 'One with no score starts at CHA.',
  parse: parseBonds,
}

export const SHEET_FIELDS: SheetField<BondsCard>[] = [
  { ...score('pow', 'POW'), needed: true },
  { ...score('cha', 'CHA'), needed: true },
  score('sanity', 'Current Sanity', '5 × POW'),
  score('willpower', 'Willpower', 'POW'),
  score('breakingPoint', 'Breaking point', 'Sanity − POW'),
  score('unnatural', 'Unnatural', '0'),
]
