import type { Subject } from '../../shared/summary'
import { go, table } from '../state'
import type { Action } from '../state/action'

export function preview(subject: Subject): void {
  go({ screen: 'print', subject })
}

const printing = { group: 'Print', keywords: ['pdf', 'markdown', 'paper', 'recap'] }

function ofLatestSession(id: string, label: string, players: boolean): Action {
  return {
    ...printing,
    id,
    label,
    scope: 'app',
    applies: ({ session }) => session.number > 0,
    run: () => preview({ of: 'session', number: table().session.number, players }),
  }
}

export const actions: Action[] = [
  ofLatestSession('session-summary', 'Session summary', false),
  ofLatestSession('handout', 'Players’ handout', true),
  {
    ...printing,
    id: 'campaign-summary',
    label: 'Campaign summary',
    scope: 'app',
    run: () => preview({ of: 'campaign' }),
  },
  {
    ...printing,
    id: 'tracker-sheet',
    label: 'Tracker sheet',
    scope: 'app',
    run: () => preview({ of: 'tracker' }),
  },
  {
    ...printing,
    id: 'character-summary',
    label: 'Print a summary',
    group: 'Character',
    scope: 'character',
    run: ([who = '']) => preview({ of: 'character', who }),
  },
]
