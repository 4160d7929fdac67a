import type { campaignsRequests } from '../../shared/api/campaigns'
import type { Handlers } from '../../shared/api/request'
import { foundCampaign } from '../campaign/found'
import type { App } from '../service/app'
import { settingsPush } from '../service/pushes'
import type { RulesetId } from '../../shared/rulesets'
import { DEFAULT_RULESET } from '../../shared/rulesets/choosing'
import { sampleCampaign } from '../campaign/script'
import { CampaignList } from '../storage/campaign-list'
import { duplicate, exportCampaign, importCampaign } from '../storage/copies'
import { withProgress } from '../tasks/slices'

const sampleId = (ruleset: RulesetId): string =>
  ruleset === DEFAULT_RULESET ? 'sample' : `sample-${ruleset}`

export function campaignsHandlers({ current, settings, gm, now }: App): Handlers<typeof campaignsRequests> {
  const { shelf } = current
  const campaigns = new CampaignList(current, now)

  const names = (): string[] =>
    campaigns.list().flatMap(({ digest, binned }) => (digest && !binned ? digest.name : []))

  /** Even work that is refused can change the list, by finding damage. */
  async function changingList<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work()
    } finally {
      gm.send({ topic: 'campaigns' })
    }
  }

  function open(id: string): { id: string } {
    current.open(id)
    return { id }
  }

  return {
    'settings.change': (changes) => {
      settings.change(changes)
      gm.send(settingsPush(settings))
    },
    'campaigns.list': () => campaigns.list(),
    'campaigns.rename': ({ id, name }) => changingList(() => campaigns.rename(id, name)),
    'campaigns.duplicate': ({ id }) =>
      changingList(() =>
        withProgress(gm, 'Copying', async () => ({
          id: await duplicate(shelf, campaigns.original(id), names(), now()),
        })),
      ),
    'campaigns.mark': ({ id, mark, on }) => changingList(() => campaigns.mark(id, mark, on)),
    'campaigns.destroy': ({ id }) => changingList(() => campaigns.destroy(id)),
    'campaigns.export': async ({ id }) => {
      const { name, file } = await withProgress(gm, 'Exporting', (report) =>
        exportCampaign(campaigns.original(id), report),
      )
      return { name, base64: file.toString('base64') }
    },
    'campaigns.recoveryOptions': ({ id }) => campaigns.recoveryOptions(id),
    'campaigns.dismissNotices': () => current.notices.dismiss(),

    'campaigns.create': (founding) =>
      changingList(async () => open(await shelf.create(foundCampaign(founding, now())))),
    'campaigns.sample': ({ ruleset }) =>
      changingList(async () =>
        open(
          shelf.find(sampleId(ruleset))?.id ??
            (await shelf.create(sampleCampaign(now(), ruleset), sampleId(ruleset))),
        ),
      ),
    'campaigns.open': ({ id }) => changingList(() => current.open(id)),
    'campaigns.import': ({ base64 }) =>
      changingList(() =>
        withProgress(gm, 'Importing', async (report) =>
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
      changingList(() => withProgress(gm, 'Restoring', () => campaigns.restore(id, backup))),
  }
}
