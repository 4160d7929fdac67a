import type { HTMLAttributes } from 'svelte/elements'
import { GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { GaugeView } from '../../../shared/rulesets/gauges/views'
import { count, signed } from '../../../shared/words'

/** Marks that many boxes; a negative number erases. */
export type OnMark = (boxes: number) => unknown

/** A whole gauge is one stop for the keyboard and one value for a screen reader, however many boxes it has. */
export function gaugeControl(gauge: GaugeView, onmark?: OnMark): HTMLAttributes<HTMLElement> {
  const { name, state, marks, boxes, overflow, penalty } = gauge
  const all = GAUGE_LEVELS * boxes
  const reading = [
    state,
    `${marks - overflow} of ${all} boxes`,
    overflow > 0 && `${count(overflow, 'mark')} over`,
    penalty !== 0 && `penalty ${signed(penalty)}`,
  ]
    .filter(Boolean)
    .join(', ')
  if (!onmark) return { role: 'img', 'aria-label': `${name}: ${reading}` }

  const steps: Record<string, number> = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
    PageUp: boxes,
    PageDown: -boxes,
    Home: -marks,
    End: Math.max(0, all - marks),
  }
  return {
    role: 'slider',
    tabindex: 0,
    'aria-label': `${name} boxes`,
    'aria-valuemin': 0,
    'aria-valuemax': all + overflow,
    'aria-valuenow': marks,
    'aria-valuetext': reading,
    onkeydown(event) {
      const step = steps[event.key]
      if (step === undefined || event.altKey || event.metaKey || event.ctrlKey) return
      event.preventDefault()
      const change = Math.max(step, -marks)
      if (change !== 0) onmark(change)
    },
  }
}

export function toneOf({ level, final }: Pick<GaugeView, 'level' | 'final'>): string {
  return final || level >= 4 ? 'var(--grave)' : level >= 2 ? 'var(--bad)' : 'var(--ink-soft)'
}
