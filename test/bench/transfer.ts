import { setTimeout } from 'node:timers/promises'
import { startApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

/** Growth is the time for each event at 100,000 over that at 10,000: 1 is linear. */
export const goals = {
  exportGrowth: { atMost: 1.5 },
  importGrowth: { atMost: 1.5 },
  checkWaitMs: { atMost: 50 },
}

/** The longest that a check could have waited for the service while some work went on. */
async function longestWait(work: () => Promise<unknown>, counts = () => true) {
  let [longest, last] = [0, performance.now()]
  const note = () => {
    if (counts()) longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }
  const timer = setInterval(note, 1)
  await work()
  note()
  clearInterval(timer)
  return longest
}

/** Exporting, importing and listing campaigns, through the service. */
export async function run() {
  const [small, large] = [await prepare(10_000), await prepare(100_000)]
  const figures = await interleave(3, {
    export10kMs: small.exporting,
    export100kMs: large.exporting,
    import10kMs: small.importing,
    import100kMs: large.importing,
  })
  const waits = await interleave(3, large.waits)
  const listing = await interleave(9, {
    listFive100kMs: () => time(() => large.app.ask('campaigns.list', {})),
  })
  await Promise.all([small.app.close(), large.app.close()])
  return {
    ...figures,
    ...listing,
    ...waits,
    checkWaitMs: Math.max(...Object.values(waits)),
    export100kMegabytes: large.megabytes,
    exportGrowth: figures.export100kMs / figures.export10kMs / 10,
    importGrowth: figures.import100kMs / figures.import10kMs / 10,
  }
}

async function prepare(events: number) {
  let now = Date.now()
  const app = await startApp({ campaign: yearsOfPlay({ events }), now: () => now })
  const { id } = app.table
  const { base64 } = await app.ask('campaigns.export', { id })
  return {
    app,
    megabytes: Buffer.byteLength(base64, 'base64') / 1e6,
    exporting: () => time(() => app.ask('campaigns.export', { id })),
    waits: {
      waitInExportMs: () => longestWait(() => app.ask('campaigns.export', { id: app.table.id })),
      waitInCopyMs: () => longestWait(() => app.ask('campaigns.duplicate', { id })),
      // An import ends by opening what it imported, and from then a check in the old campaign is refused.
      waitInImportMs() {
        const before = app.table.id
        return longestWait(
          () => app.ask('campaigns.import', { base64 }),
          () => app.table.id === before,
        )
      },
      async waitInBackupMs() {
        now += 3_600_000
        const check = () => app.act({ type: 'check', who: app.ids, loss: '0/1' })
        return longestWait(() => check().then(() => setTimeout(1000)))
      },
    },
    importing: () => time(() => app.ask('campaigns.import', { base64 })),
  }
}
