import { rmSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { PlayersPush } from '../../../../src/shared/api/display'
import type { CommandInput } from '../../../../src/shared/commands'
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
    view: () => heard.findLast((push) => push.topic === 'view')!.view,
    curtain: (down: boolean) => app.ask('display.curtain', { down }),
    /** Backs the campaign up as it stands, and gives the way back. */
    async backUp() {
      const { id } = app.table
      await app.ask('campaigns.create', { name: 'Another' })
      await app.ask('campaigns.open', { id })
      const [{ name }] = (await app.ask('campaigns.recoveryOptions', { id })).backups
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
  expect([app.view()!.characters.length, app.gm.down]).toEqual([2, false])
})

test('it is still down at the next launch', async () => {
  const dataDir = tempFolder()
  onTestFinished(() => rmSync(dataDir, { recursive: true }))
  const first = await room({ dataDir, campaign: { party } })
  await first.curtain(true)
  await first.close()
  const second = await room({ dataDir })
  await second.close()
  expect([second.view(), second.gm.down]).toEqual([null, true])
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
  expect([app.view(), app.table.revision]).toEqual([null, revision])
})

test('a campaign that was stored behind the curtain opens behind it, until it is raised', async () => {
  const app = await room()
  const { id } = app.table
  await app.ask('play.annotate', { about: 'campaign', curtain: true })
  await app.ask('campaigns.create', { name: 'Another' })
  await app.curtain(false)
  app.heard.length = 0
  await app.ask('campaigns.open', { id })
  expect(app.heard).toEqual([{ topic: 'view', view: null }])
  await app.curtain(false)
  await app.act({ type: 'advance', seconds: 6 })
  expect(app.view()!.characters).toHaveLength(2)
})

test.each(['open', 'put away'])('a restore keeps the secrets of a campaign that is %s', async (state) => {
  const app = await room()
  const [tobren, traitor] = app.ids
  const { id } = await app.act({ type: 'check', who: [tobren], loss: '1', cause: 'Dagon' })
  await app.ask('play.annotate', { about: 'entry', id, revealed: true })
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const restore = await app.backUp()
  await app.ask('play.annotate', { about: 'character', id: traitor, visibility: 'hidden' })
  await app.ask('play.annotate', { about: 'entry', id, revealed: false })
  await app.ask('play.annotate', { about: 'campaign', visibility: 'words' })
  const shown = app.view()
  if (state === 'put away') await app.ask('campaigns.create', { name: 'Next week' })
  app.heard.length = 0
  await restore()
  expect(app.view()).toEqual(shown)
  expect(JSON.stringify(app.heard)).not.toMatch(/traitor|Dagon|maximum/)
})

test.each<[string, (who: string) => CommandInput]>([
  ['renamed', (who) => ({ type: 'edit', who, changes: { name: 'A stranger' } })],
  ['marked away', (who) => ({ type: 'presence', who: [who], presence: 'away' })],
])('the curtain falls before a restore would show someone since %s', async (_, change) => {
  const app = await room()
  const restore = await app.backUp()
  await app.act(change(app.ids[1]))
  app.heard.length = 0
  await restore()
  expect([app.heard, app.gm.down]).toEqual([[{ topic: 'view', view: null }], true])
  await app.curtain(false)
  expect(app.view()!.characters[1].name).toBe('The traitor')
})
