import type { HorrorUi } from '../../library/horror-ui'
import HorrorFields from './HorrorFields.svelte'

export const gaugesHorrorUi: HorrorUi = {
  Fields: HorrorFields,
  blank: { gauge: 'Sanity', opponent: 0, offence: 0, resist: null },
}
