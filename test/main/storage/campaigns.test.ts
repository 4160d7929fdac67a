import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import type { TestApp } from '../../support/service'
import { folder, greeting, journalOf, party, refusal, start } from './disk'
import { injectFault } from './faults'

const names = async (app: TestApp) => (await app.ask('campaigns.list', {})).map(({ digest }) => digest?.name)

describe('the list of campaigns', () => {
  test('starts empty, shows each party, latest played first, and reopens the last one', async () => {
    let now = 1000
    const app = await start({ now: () => now++ })
    expect([app.table, await names(app)]).toEqual([null, []])
    const { id } = await app.ask('campaigns.create', { name: 'Saltmarsh', party })
    await app.ask('campaigns.create', { name: '../../Соль', rulesets: ['gauges'] })
    expect(await names(app)).toEqual(['../../Соль', 'Saltmarsh'])
    await app.ask('campaigns.open', { id })
    await app.act({ type: 'check', who: app.ids, loss: '1' })
    const { table } = app
    await app.close()

    const again = await start({ dataDir: app.dataDir })
    expect(again.table).toEqual(table)
    expect(await again.ask('campaigns.list', {})).toMatchObject([
      { id, problem: null, digest: { party: ['Tobren', 'Мирела 🕯'], sessions: 1 } },
      { id: expect.stringMatching(/^campaign-\w+$/), digest: { rulesets: ['gauges'], party: [] } },
    ])
  })

  test('reads no journal unless its label is missing, damaged or out of date', async () => {
    const app = await start({ campaign: { party } })
    const journal = journalOf(app.dataDir, app.table.id)
    const label = join(dirname(journal), 'label.json')
    const stale = readFileSync(label)
    await app.ask('play.annotate', { about: 'campaign', name: 'Renamed' })
    await app.ask('campaigns.create', { name: 'Other' })
    await app.ask('campaigns.recoveryOptions', { id: app.table.id })

    // The first operation on the journal asks its size; a second would be to read it.
    const injected = injectFault(journal, 1, { code: 'EIO' })
    expect(await names(app).finally(injected.mend)).toContain('Renamed')
    expect(injected.struck()).toBe(false)
    for (const spoil of [
      () => rmSync(label),
      () => writeFileSync(label, '{'),
      () => writeFileSync(label, stale),
    ]) {
      spoil()
      expect(await names(app)).toContain('Renamed')
    }
  })

  test('the sample is made once and then kept, even through the bin', async () => {
    const app = await start()
    const { id } = await app.ask('campaigns.sample', {})
    await app.act({ type: 'advance', seconds: 6 })
    const { table } = app
    await app.ask('campaigns.mark', { id, mark: 'binned', on: true })
    expect(app.table).toBeNull()
    await app.ask('campaigns.sample', {})
    expect(app.table).toEqual(table)
    expect(await app.ask('campaigns.list', {})).toMatchObject([{ id, binned: false }])
  })

  test('a duplicate has the whole history and a life of its own', async () => {
    const app = await start({ campaign: { party } })
    const { id } = app.table
    await app.act({ type: 'check', who: app.ids, loss: '3' })
    const { cards } = app.table
    await app.ask('campaigns.duplicate', { id })
    await app.ask('campaigns.open', await app.ask('campaigns.duplicate', { id }))
    expect(app.table).toMatchObject({ name: 'Test (copy 2)', cards })
    await app.ask('play.undo', {})
    await app.ask('campaigns.rename', { id, name: 'Ω'.repeat(120) })
    await app.ask('campaigns.open', { id })
    expect(app.table).toMatchObject({ name: 'Ω'.repeat(120), cards })
    await app.ask('campaigns.duplicate', { id })
    expect(await names(app)).toContain(`${'Ω'.repeat(113)} (copy)`)
  })

  test('only a campaign in the bin can be deleted', async () => {
    const app = await start({ campaign: { party } })
    const { id } = app.table
    expect(await app.call('campaigns.destroy', { id })).toEqual(refusal('not-binned'))
    await app.ask('campaigns.mark', { id, mark: 'binned', on: true })
    await app.ask('campaigns.destroy', { id })
    expect(existsSync(dirname(journalOf(app.dataDir, id)))).toBe(false)
  })

  test.each(['', '..', '../campaigns', '.draft', 'nobody'])('the id “%s” is refused', async (id) => {
    const app = await start({ campaign: { party } })
    expect(await app.call('campaigns.open', { id })).toMatchObject(refusal('unknown-campaign'))
    expect(app.table.name).toBe('Test')
  })
})

describe('the settings', () => {
  test.each([
    '',
    '{"theme":',
    '\0\0\0',
    'null',
    '[]',
    '{"theme":7,"lastCampaign":{}}',
    '{"lastCampaign":"../x"}',
  ])('damaged to %j, they cost no campaign, and are saved again', async (text) => {
    const first = await start({ campaign: { party } })
    const { dataDir, table } = first
    await first.close()
    writeFileSync(join(dataDir, 'settings.json'), text)

    const second = await start({ dataDir })
    expect(greeting(second, 'settings')).toEqual({ theme: 'dark', paper: 'A4' })
    await second.ask('campaigns.open', { id: table.id })
    await second.ask('settings.change', { theme: 'paper' })
    await second.close()

    const third = await start({ dataDir })
    expect([third.table, greeting(third, 'settings')]).toEqual([table, { theme: 'paper', paper: 'A4' }])
  })

  test('if they cannot be written, they last for the run', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const dataDir = folder()
    mkdirSync(join(dataDir, 'settings.json'))
    const app = await start({ dataDir, campaign: { party } })
    await app.ask('settings.change', { paper: 'Letter' })
    expect(greeting(app, 'settings')).toEqual({ theme: 'dark', paper: 'Letter' })
  })
})

describe('the data folder', () => {
  test('has one writer, by whatever path it is reached, until that one closes', async () => {
    const app = await start()
    const link = join(folder(), 'link')
    symlinkSync(app.dataDir, link, 'junction')
    await expect(start({ dataDir: link })).rejects.toThrow('already running')
    await app.close()
    await start({ dataDir: link })
  })

  test('is refused in words if it is a file', async () => {
    const dataDir = join(folder(), 'file')
    writeFileSync(dataDir, '')
    await expect(start({ dataDir })).rejects.toThrow('cannot be used: a file stands where a folder should')
  })
})
