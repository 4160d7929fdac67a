import { DAY, HOUR, MINUTE, ROUND } from '../../shared/time'
import { act, openDialog, table } from '../state'
import type { Action } from '../state/action'
// Not loaded on demand, since what is typed straight after T would be lost.
import TimeDialog from './TimeDialog.svelte'

const advance = (seconds: number): unknown => act({ type: 'advance', seconds })

function step(id: string, label: string, seconds: number, keys?: string): Action {
  return {
    id,
    label,
    keys,
    group: 'Time',
    keywords: ['advance', 'clock'],
    scope: 'app',
    run: () => advance(seconds),
  }
}

/** The steps that have a button beside the clock. */
export const STEPS = [
  { short: '+ round', action: step('round', 'Advance a round', ROUND, 'n') },
  { short: '+ 10 min', action: step('minutes', 'Advance 10 minutes', 10 * MINUTE) },
  { short: 'New scene', action: step('scene', 'New scene (an hour)', HOUR, 'Shift+n') },
  { short: '+ day', action: step('day', 'Advance a day', DAY) },
]

export const setCalendar = (): unknown => openDialog(import('../settings/CalendarDialog.svelte'), {})

export const timeActions: Action[] = [
  ...STEPS.map(({ action }) => action),
  {
    id: 'next-ending',
    label: 'Advance until the next thing ends',
    group: 'Time',
    scope: 'app',
    applies: ({ nextEnding }) => nextEnding !== null,
    run: () => advance(table().nextEnding?.seconds ?? 0),
  },
  {
    id: 'pass-time',
    label: 'Let time pass…',
    group: 'Time',
    keywords: ['advance', 'clock', 'until', 'later'],
    keys: 't',
    scope: 'app',
    run: () => openDialog(TimeDialog, {}),
  },
  {
    id: 'calendar',
    label: 'Calendar…',
    group: 'Time',
    keywords: ['date', 'months', 'year'],
    scope: 'app',
    run: setCalendar,
  },
]
