import { startApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

/** Growth is the time for each event at 100,000 over that at 10,000: 1 is linear. */
export const goals = { exportGrowth: { atMost: 1.5 }, importGrowth: { atMost: 1.5 } }

/** Exporting, importing and listing campaigns, through the service. */
export async function run() {
  const [small, large] = [await prepare(10_000), await prepare(100_000)]
  const figures = await interleave(3, {
    export10kMs: small.exporting,
    export100kMs: large.exporting,
    import10kMs: small.importing,
    import100kMs: large.importing,
  })
  const listing = await interleave(9, {
    listFive100kMs: () => time(() => large.app.ask('campaigns.list', {})),
  })
  await Promise.all([small.app.close(), large.app.close()])
  return {
    ...figures,
    ...listing,
    export100kMegabytes: large.megabytes,
    exportGrowth: figures.export100kMs / figures.export10kMs / 10,
    importGrowth: figures.import100kMs / figures.import10kMs / 10,
  }
}

async function prepare(events: number) {
  const app = await startApp({ campaign: yearsOfPlay({ events }) })
  const { id } = app.table
  const { base64 } = await app.ask('campaigns.export', { id })
  return {
    app,
    megabytes: Buffer.byteLength(base64, 'base64') / 1e6,
    exporting: () => time(() => app.ask('campaigns.export', { id })),
    importing: () => time(() => app.ask('campaigns.import', { base64 })),
  }
}
