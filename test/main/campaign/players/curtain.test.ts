import { rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { PlayersPush } from '../../../../src/shared/api/display'
import { testHost } from '../../../support/host'
import { startApp, tempFolder, type AppOptions } from '../../../support/service'

const party = ['Tobren', 'The traitor'].map((name) => ({ name, wisdom: 12 }))

async function room(options: AppOptions = { campaign: { party } }) {
  const app = await startApp(options)
  const heard: PlayersPush[] = []
  const gm = { down: false }
  app.service.listen('players', (push) => heard.push(push))
  app.service.listen('gm', (push) => push.topic === 'curtain' && (gm.down = push.down))
  if (!options.dataDir) onTestFinished(() => app.close())
  return Object.assign(app, {
    heard,
    gm,
    scene: () => heard.findLast((push) => push.topic === 'scene')!.scene,
    curtain: (down: boolean) => app.ask('display.curtain', { down }),
    /** Backs the campaign up as it stands, and gives the way back. */
    async backUp() {
      const { id } = app.table
      await app.ask('campaigns.create', { name: 'Another' })
      await app.ask('campaigns.open', { id })
      const [{ name }] = (await app.ask('campaigns.waysBack', { id })).backups
      return () => app.ask('campaigns.restore', { id, backup: name })
    },
  })
}

test('the curtain stays down whatever is created, opened or restored', async () => {
  const app = await room()
  const restore = await app.backUp()
  await app.curtain(true)
  app.heard.length = 0
  await app.ask('campaigns.create', { name: 'Next week', party })
  await app.ask('campaigns.sample', {})
  await restore()
  expect([app.heard, app.gm.down]).toEqual([[], true])
  await app.curtain(false)
  expect([app.scene()!.characters.length, app.gm.down]).toEqual([2, false])
})

test('it is still down at the next launch', async () => {
  const dataDir = tempFolder()
  onTestFinished(() => rmSync(dataDir, { recursive: true }))
  const first = await room({ dataDir, campaign: { party } })
  await first.curtain(true)
  await first.close()
  const second = await room({ dataDir })
  await second.close()
  expect([second.scene(), second.gm.down]).toEqual([null, true])
})

test('it falls when nothing can be saved', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const set = () => {
    throw new Error('ENOSPC')
  }
  const app = await room({
    campaign: { party },
    host: { ...testHost, openStore: () => ({ store: {}, set }) },
  })
  const { revision } = app.table
  await app.curtain(true)
  expect([app.scene(), app.table.revision]).toEqual([null, revision])
})

test('a campaign that was stored behind the curtain opens behind it, until it is raised', async () => {
  const app = await room()
  const { id } = app.table
  await app.ask('play.annotate', { about: 'campaign', curtain: true })
  await app.ask('campaigns.create', { name: 'Another' })
  await app.curtain(false)
  app.heard.length = 0
  await app.ask('campaigns.open', { id })
  expect(app.heard).toEqual([{ topic: 'scene', scene: null }])
  await app.curtain(false)
  await app.act({ type: 'advance', seconds: 6 })
  expect(app.scene()!.characters).toHaveLength(2)
})
