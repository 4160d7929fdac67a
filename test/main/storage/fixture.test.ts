import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { TestApp } from '../../support/service'
import { PNG, start } from './disk'

/** GMs have campaigns saved like this. If this test fails, mend the code: never the fixture. */
const FIXTURE = join(import.meta.dirname, '../../fixtures/format-1')

function openFolder(app: TestApp) {
  cpSync(join(FIXTURE, 'saltmere'), join(app.dataDir, 'campaigns', 'saltmere'), { recursive: true })
  return app.ask('campaigns.open', { id: 'saltmere' })
}

const importFile = (app: TestApp) =>
  app.ask('campaigns.import', { base64: readFileSync(join(FIXTURE, 'saltmere.witsend'), 'base64') })

test.each([
  ['folder', openFolder],
  ['export', importFile],
])('a format 1 %s opens with all that it held', async (_, open) => {
  const app = await start()
  await open(app)

  expect(app.table).toMatchObject({
    name: 'The Bells of Saltmere',
    system: 'both',
    clock: 2_086_224,
    session: { number: 5 },
    rules: { shockRounding: 'up' },
    cards: [
      { name: 'Mirela Voss', visibility: 'numbers', mind: { sanity: 79 } },
      {
        name: 'Tobren Ash',
        mind: { sanity: 49, insanities: [{ effect: 'sleep', revealed: false, endsAt: 4_678_224 }] },
      },
      { name: 'Ysolde Marr', mind: { sanity: 64, blanked: 86_400 }, gauges: [{ name: 'Soul', marks: 13 }] },
      {
        name: 'Old Kettle',
        mind: { sanity: 27, insanities: [{ effect: 'lucky-charm' }, { effect: 'psychotic' }] },
      },
      { name: 'Corvin Hale', mind: { sanity: 52 }, gauges: [{ name: 'Debt', boxes: 3 }] },
    ],
  })
  const portrait = await app.ask('display.portrait', { hash: app.table.cards[0].portrait! })
  expect(portrait).toBe(`data:image/png;base64,${PNG.toString('base64')}`)
  const log = await app.ask('play.log', {})
  expect(log).toHaveLength(49)
  expect(log[0]).toMatchObject({
    cause: 'Колокол 🔔',
    amended: true,
    notes: 'She heard it "twice".\nNobody else did.',
  })

  // An award of 2 waits to be redone. Before it, a loss rolled as 3 was ruled to be 5.
  const mirela = []
  for (const step of ['redo', 'undo', 'undo', 'undo'] as const) {
    await app.ask(`play.${step}`, {})
    mirela.push(app.table.cards[0].mind!.sanity)
  }
  expect(mirela).toEqual([81, 79, 81, 84])
})
