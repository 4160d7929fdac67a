import type { Card } from '../../shared/views'
import { signed } from '../../shared/words'

/** "benched", "Sanity 41 of 70", "Soul: Chilled" */
export function standing({ presence, mind, gauges }: Card): string[] {
  return [
    ...(presence === 'present' ? [] : [presence]),
    ...(mind ? [`Sanity ${signed(mind.sanity)} of ${mind.maximum}`] : []),
    ...gauges.map(({ name, state }) => `${name}: ${state}`),
  ]
}
