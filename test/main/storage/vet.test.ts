import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { campaignFrom } from '../../../src/main/storage/journal'
import { JournalReader, makeJournal } from '../../../src/main/storage/lines'
import { vetHistory } from '../../../src/main/storage/vet'
import { atOnce } from '../../../src/main/tasks/slices'
import { seat } from '../../support/table'

test('an entry that a replay replaced must make sense too, since undo brings it back', async () => {
  const app = await seat({ party: [{ name: 'Tobren', wisdom: 41 }] })
  await app.play({ type: 'check', who: app.ids, loss: '0/1' }, { check: 77 })
  await app.play({ type: 'correct', who: app.ids[0], wisdom: 14 })
  await app.ask('play.replay', { entry: app.table.stale!.entry })
  const journal = readFileSync(join(app.dataDir, 'campaigns', app.table.id, 'journal.jsonl'))
  const withCheck = (change: object) =>
    Buffer.from(
      makeJournal(
        [...new JournalReader(journal)].map((record) =>
          record.type === 'action' && record.command.type === 'check' ? { ...record, ...change } : record,
        ),
      ),
    )

  const vet = (bytes: Buffer) => atOnce(vetHistory(campaignFrom(new JournalReader(bytes)), () => {}))
  vet(withCheck({}))
  expect(() => vet(withCheck({ session: 999 }))).toThrow('does not make sense')
})

test('what is undone stays undone after it has been looked over', async () => {
  const app = await seat({ party: [{ name: 'Tobren', wisdom: 10 }] })
  await app.play({ type: 'check', who: app.ids, loss: '2' })
  await app.ask('play.undo', {})
  const journal = readFileSync(join(app.dataDir, 'campaigns', app.table.id, 'journal.jsonl'))
  const campaign = campaignFrom(new JournalReader(journal))
  const { world } = campaign
  atOnce(vetHistory(campaign, () => {}))
  expect(campaign.world).toBe(world)
  expect(campaign.timeline.redoable?.record.command.type).toBe('check')
})
