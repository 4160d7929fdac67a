import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { JournalReader, makeJournal } from '../../../src/main/storage/lines'
import { vet } from '../../../src/main/storage/vet'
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

  await vet(withCheck({}), () => {})
  await expect(vet(withCheck({ session: 999 }), () => {})).rejects.toThrow('does not make sense')
})
