import type { Annotation } from '../../shared/annotations'
import type { notesRequests } from '../../shared/api/notes'
import type { Handlers } from '../../shared/api/request'
import { refuse } from '../../shared/result'
import type { App } from '../service/app'
import { CampaignList } from '../storage/campaign-list'
import type { Campaign } from '../campaign/campaign'

export function notesHandlers({ current, now }: App): Handlers<typeof notesRequests> {
  const campaigns = new CampaignList(current, now)
  return {
    'notes.read': ({ about, id }) => current.campaign.annotations.on(about, id),
    'notes.ownCalendar': () => current.campaign.annotations.ownCalendar,
    'notes.write': ({ campaign: id, annotation, over }) => {
      const write = (campaign: Campaign): void => writeOver(campaign, annotation, over, now())
      if (id === current.id) write(current.campaign)
      else campaigns.change(id, write)
    },
  }
}

function writeOver(campaign: Campaign, annotation: Annotation, over: string[], at: number): void {
  const { about, id, ...texts } = { id: undefined, ...annotation }
  const written: Record<string, unknown> = campaign.annotations.on(about, id)
  const replaced = Object.entries(texts).flatMap(([key, text]) =>
    written[key] === text ? [] : [written[key]],
  )
  if (replaced.some((text) => typeof text === 'string' && !over.includes(text)))
    refuse('changed-elsewhere', 'This was changed in another window while you typed.')
  if (replaced.length > 0) campaign.annotate(annotation, at)
}
