import type { CampaignsPush, campaignsRequests } from '../../shared/api/campaigns'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'
import { foundCampaign } from '../campaign/found'
import { sampleCampaign } from '../campaign/sample'
import { showing } from '../progress'
import { duplicate, exportCampaign, importCampaign } from '../storage/copies'
import { waysBack } from '../storage/recovery'

const SAMPLE = 'sample'

export function campaignsHandlers({ desk, settings, gm, now }: App): Handlers<typeof campaignsRequests> {
  const { shelf } = desk
  const settingsPush = (): CampaignsPush => ({ topic: 'settings', settings: settings.preferences })
  const noticePush = (): CampaignsPush => ({ topic: 'notices', notices: desk.notices.all })
  gm.greet(settingsPush)
  gm.greet(noticePush)
  desk.notices.onChange(() => gm.send(noticePush()))

  const names = (): string[] =>
    desk.list().flatMap(({ digest, binned }) => (digest && !binned ? digest.name : []))

  /** Even work that is refused can change the list, by finding damage. */
  async function changingList<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work()
    } finally {
      gm.send({ topic: 'campaigns' })
    }
  }

  function open(id: string): { id: string } {
    desk.open(id)
    return { id }
  }

  return {
    'settings.change': (changes) => {
      settings.change(changes)
      gm.send(settingsPush())
    },
    'campaigns.list': () => desk.list(),
    'campaigns.rename': ({ id, name }) => changingList(() => desk.rename(id, name)),
    'campaigns.duplicate': ({ id }) =>
      changingList(() =>
        showing(gm, 'Copying', () => ({ id: duplicate(shelf, shelf.get(id), names(), now()) })),
      ),
    'campaigns.mark': ({ id, mark, on }) => changingList(() => desk.mark(id, mark, on)),
    'campaigns.destroy': ({ id }) => changingList(() => desk.destroy(id)),
    'campaigns.export': async ({ id }) => {
      const { name, file } = await showing(gm, 'Exporting', (report) => exportCampaign(shelf.get(id), report))
      return { name, base64: file.toString('base64') }
    },
    'campaigns.waysBack': async ({ id }) => {
      await desk.settle()
      return waysBack(shelf.get(id))
    },
    'campaigns.dismissNotices': () => desk.notices.dismiss(),

    'campaigns.create': (founding) => changingList(() => open(desk.add(foundCampaign(founding, now())))),
    'campaigns.sample': () =>
      changingList(() => open(shelf.find(SAMPLE)?.id ?? desk.add(sampleCampaign(now()), SAMPLE))),
    'campaigns.open': ({ id }) => changingList(() => desk.open(id)),
    'campaigns.import': ({ base64 }) =>
      changingList(() =>
        showing(gm, 'Importing', async (report) =>
          open(
            await importCampaign(shelf, Buffer.from(base64, 'base64'), {
              names: names(),
              now: now(),
              report,
            }),
          ),
        ),
      ),
    'campaigns.restore': ({ id, backup }) =>
      changingList(() => showing(gm, 'Restoring', () => desk.restore(id, backup))),
  }
}
