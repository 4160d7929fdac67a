import { randomUUID } from 'node:crypto'
import type { playersRequests } from '../../shared/api/players'
import type { Handlers } from '../../shared/api/request'
import { refuse } from '../../shared/result'
import { newsOf } from '../campaign/players/news'
import { markWhisperRead } from '../campaign/players/whispers'
import { page } from '../campaign/timeline'
import { confidencesOf } from '../campaign/views/secrets'
import { whisperViews } from '../campaign/views/whispers'
import { requireCharacter } from '../engine/world'
import type { App } from '../service/app'

export function playersHandlers({ current, display, now }: App): Handlers<typeof playersRequests> {
  return {
    'players.news': ({ entry: id, who }) => {
      const { campaign } = current
      const entry = campaign.timeline.find(id) ?? refuse('unknown-id', 'That result is no longer in the log.')
      return newsOf(campaign, entry, who === undefined ? undefined : new Set([who]), who)
    },
    'players.secrets': ({ who }) => confidencesOf(current.campaign, who),
    'players.whisper': ({ who, ...draft }) => {
      const { campaign } = current
      for (const id of who) requireCharacter(campaign.world, id)
      const [id, at] = [randomUUID(), now()]
      const sent = { ...display.keep(draft), to: who, at, session: campaign.world.session.number }
      campaign.annotate({ about: 'whisper', id, sent }, at)
      return id
    },
    'players.markRead': ({ id, who }) => markWhisperRead(current.campaign, who, id, now()),
    'players.whispers': ({ who, text, offset, limit }) =>
      page(whisperViews(current.campaign, text, who), offset, limit),
  }
}
