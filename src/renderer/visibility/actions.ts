import { VISIBILITIES } from '../../shared/annotations'
import { annotate, complain } from '../state'
import { forOne, type Action } from '../state/action'
import { log } from '../state/log.svelte'
import { openNotice, openPlayers, takeNoticeDown, toggleCurtain } from './controls'
import { LEVELS } from './levels'
import { choosePortrait } from './portraits'
import { secretActions } from './secrets'
import { copyResult, openWhisper } from './sharing'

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
    id: 'notice',
    label: 'Put a line or picture on the display…',
    group,
    keywords: ['show'],
    scope: 'app',
    run: openNotice,
  },
  {
    id: 'no-notice',
    label: 'Take the line or picture off the display',
    group: 'Table',
    keywords: ['clear', 'down'],
    scope: 'app',
    applies: ({ notice }) => notice !== null,
    run: takeNoticeDown,
  },
  {
    id: 'copy-result',
    label: 'Copy the latest result for the players',
    group: 'Table',
    keywords: ['chat'],
    scope: 'app',
    applies: () => log().length > 0,
    run() {
      const [latest] = log()
      return latest && copyResult(latest.id)
    },
  },
  { id: 'whisper', label: 'Whisper…', group: 'Their player', scope: 'party', run: openWhisper },
  {
    id: 'slip',
    label: 'Slip and secrets…',
    group: 'Their player',
    keywords: ['tell', 'copy', 'print'],
    ...forOne(() => import('./SlipDialog.svelte')),
  },
  {
    id: 'show-unseen',
    label: 'Show to the players',
    group: 'Character',
    keywords: ['unseen', 'hidden', 'reveal'],
    scope: 'character',
    applies: ({ visibility }) => visibility === 'hidden',
    run: ([id = '']) => annotate({ about: 'character', id, visibility: null }),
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
