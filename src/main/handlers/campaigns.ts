import type { CampaignsPush, campaignsRequests } from '../../shared/api/campaigns'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'
import { foundCampaign } from '../campaign/found'
import { sampleCampaign } from '../campaign/sample'

const SAMPLE = 'sample'

export function campaignsHandlers({ desk, settings, gm, now }: App): Handlers<typeof campaignsRequests> {
  const settingsPush = (): CampaignsPush => ({ topic: 'settings', settings: settings.preferences })
  gm.greet(settingsPush)

  return {
    'settings.change': (changes) => {
      settings.change(changes)
      gm.send(settingsPush())
    },
    'campaigns.list': () => desk.list(),
    'campaigns.create': (founding) => {
      const id = desk.add(foundCampaign(founding, now()))
      desk.open(id)
      return { id }
    },
    'campaigns.sample': () => {
      const kept = desk.shelf.find(SAMPLE)
      if (kept) kept.mark('binned', false)
      else desk.add(sampleCampaign(now()), SAMPLE)
      desk.open(SAMPLE)
      return { id: SAMPLE }
    },
    'campaigns.open': ({ id }) => desk.open(id),
  }
}
