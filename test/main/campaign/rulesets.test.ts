import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { foundCampaign } from '../../../src/main/campaign/found'
import { fingerprintOf } from '../../../src/main/storage/files'
import { makeJournal } from '../../../src/main/storage/lines'
import { gauges } from '../../../src/shared/rulesets/gauges'
import { journalOf, start } from '../storage/disk'

const FIXTURE = join(import.meta.dirname, '../../fixtures/format-1/saltmere')

test.each([
  ['d20', ['d20']],
  ['fudge', ['gauges']],
  ['both', ['d20', 'gauges']],
])('a format 1 label that says %s is listed without reading the journal', async (system, rulesets) => {
  const app = await start()
  const journal = journalOf(app.dataDir, 'old')
  cpSync(FIXTURE, dirname(journal), { recursive: true })
  const digest = { name: 'As labelled', system, party: [], sessions: 1, lastPlayed: 1 }
  writeFileSync(
    join(dirname(journal), 'label.json'),
    JSON.stringify({ stamp: fingerprintOf(journal), digest }),
  )
  expect(await app.ask('campaigns.list', {})).toMatchObject([{ digest: { name: 'As labelled', rulesets } }])
})

test('a new choice of rulesets replaces format 1’s, and characters keep theirs', async () => {
  const app = await start()
  cpSync(FIXTURE, dirname(journalOf(app.dataDir, 'old')), { recursive: true })
  await app.ask('campaigns.open', { id: 'old' })
  await app.ask('play.annotate', { about: 'campaign', rulesets: ['gauges'] })
  expect(app.table).toMatchObject({ chosenRulesets: ['gauges'], rulesets: ['d20', 'gauges'] })
})

test('a campaign of an unknown ruleset is refused by name, and left as it is', async () => {
  const app = await start()
  const records = JSON.stringify(foundCampaign({ name: 'Later' }, 0))
    .replace('["d20"]', '["d20","stress"]')
    .replace('"rules-changed"', '"stress/began"')
  const stored = makeJournal(JSON.parse(records))
  const journal = journalOf(app.dataDir, 'later')
  mkdirSync(dirname(journal), { recursive: true })
  writeFileSync(journal, stored)

  const refusal = { code: 'newer-format', message: expect.stringContaining('the ruleset “stress”') }
  expect(await app.call('campaigns.open', { id: 'later' })).toMatchObject({ refusal })
  expect(await app.ask('campaigns.list', {})).toMatchObject([{ problem: refusal }])
  expect(await app.call('campaigns.restore', { id: 'later', backup: null })).toMatchObject({ ok: false })
  expect(readFileSync(journal)).toEqual(stored)

  // Decay in the name of a ruleset is still damage, which can be recovered from.
  writeFileSync(
    journal,
    makeJournal(foundCampaign({ name: 'Later' }, 0))
      .toString()
      .replace('"d20"]', '"d21"]'),
  )
  expect(await app.call('campaigns.open', { id: 'later' })).toMatchObject({ refusal: { code: 'damaged' } })
})

test.each([
  [[], 'A campaign needs a ruleset.'],
  [['stress'], 'There is no ruleset called “stress”.'],
])('no campaign is founded with the rulesets %j', async (rulesets, message) => {
  const app = await start()
  expect(await app.call('campaigns.create', { name: 'Fog', rulesets } as never)).toMatchObject({
    refusal: { message },
  })
})

test('a ruleset with no sample says so', async () => {
  const app = await start()
  expect(await app.call('campaigns.sample', { ruleset: 'gauges' })).toMatchObject({
    refusal: { code: 'no-sample' },
  })
})

test('a rival Sanity ruleset is refused however it would come in', async () => {
  Object.assign(gauges, { keepsSanity: true })
  onTestFinished(() => void Object.assign(gauges, { keepsSanity: false }))
  const reason = 'd20 Sanity and Record gauges each keep a Sanity score, and a campaign can use only one.'
  const refused = { refusal: { message: expect.stringContaining(reason) } }
  const app = await start()
  const party = [{ name: 'Tobren', wisdom: 14 }]
  const choose = (ruleset: 'gauges') => app.call('play.annotate', { about: 'campaign', rulesets: [ruleset] })

  expect(await app.call('campaigns.create', { name: 'Fog', rulesets: ['d20', 'gauges'] })).toMatchObject(
    refused,
  )
  expect(await app.call('campaigns.create', { name: 'Fog', rulesets: ['gauges'], party })).toMatchObject(
    refused,
  )

  await app.ask('campaigns.create', { name: 'Fog' })
  await app.ask('play.act', { command: { type: 'join', party } })
  expect(await choose('gauges')).toMatchObject({
    refusal: { message: `${reason} Tobren plays by d20 Sanity.` },
  })
  const command = { type: 'oppose', who: [app.table.cards[0].id], kind: 'soul', opponent: 0 } as const
  expect(await app.call('play.act', { command })).toMatchObject(refused)

  await app.ask('play.undo', {})
  expect(await choose('gauges')).toMatchObject({ ok: true })
  expect(await app.call('play.redo', {})).toMatchObject(refused)
  expect(await app.call('play.act', { command: { type: 'join', party } })).toMatchObject(refused)
})
