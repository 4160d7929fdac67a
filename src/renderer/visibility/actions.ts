import { VISIBILITIES } from '../../shared/annotations'
import { annotate, complain } from '../state'
import type { Action } from '../state/action'
import { openPlayers, toggleCurtain } from './controls'
import { LEVELS } from './levels'
import { choosePortrait } from './portraits'
import { secretActions } from './secrets'

const group = 'Players’ display'

export const actions: Action[] = [
  {
    id: 'curtain',
    label: 'Lower or raise the curtain',
    group,
    keywords: ['blank', 'hide', 'players'],
    keys: 'b',
    scope: 'app',
    always: true,
    run: toggleCurtain,
  },
  {
    id: 'open-display',
    label: 'Open the players’ display',
    group,
    keywords: ['tv', 'projector', 'window'],
    scope: 'app',
    run: () => openPlayers(),
  },
  {
    id: 'portrait',
    label: 'Choose a portrait…',
    group: 'Character',
    keywords: ['picture', 'image'],
    scope: 'character',
    async run([who = '']) {
      const result = await choosePortrait(who)
      if (result?.ok === false) complain(result.refusal.message)
    },
  },
  ...VISIBILITIES.map((visibility): Action => ({
    id: `show-${visibility}`,
    label: `Players see: ${LEVELS[visibility].label.toLowerCase()}`,
    group: 'Table',
    keywords: ['visibility', 'display'],
    scope: 'app',
    applies: (table) => table.visibility !== visibility,
    run: () => annotate({ about: 'campaign', visibility }),
  })),
  ...[...VISIBILITIES, null].map((visibility): Action => ({
    id: `show-one-${visibility}`,
    label: `Players see (${visibility ? LEVELS[visibility].label.toLowerCase() : 'the default'})`,
    group: 'Table',
    keywords: ['visibility', 'display'],
    scope: 'character',
    applies: (card) => card.visibility !== visibility,
    run: ([id = '']) => annotate({ about: 'character', id, visibility }),
  })),
  ...secretActions,
]
