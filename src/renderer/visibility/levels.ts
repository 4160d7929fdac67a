import { VISIBILITIES, type Visibility } from '../../shared/annotations'
import type { Option } from '../ui/field'

export const LEVELS: Record<Visibility, { label: string; shows: string }> = {
  hidden: { label: 'Hidden', shows: 'Nothing at all, not even a name.' },
  name: { label: 'Name only', shows: 'Names and portraits, with no state and no results.' },
  words: {
    label: 'In words',
    shows: 'A word for each state, and what anyone could see. No number of any kind.',
  },
  numbers: { label: 'Numbers', shows: 'The figures too, and what each roll cost.' },
}

export const LEVEL_OPTIONS: Option<Visibility>[] = VISIBILITIES.map((value) => ({
  value,
  label: LEVELS[value].label,
}))

/** The levels, after one that follows some other setting. */
export function optionsAfter(label: string): Option<Visibility | 'default'>[] {
  return [{ value: 'default', label }, ...LEVEL_OPTIONS]
}
