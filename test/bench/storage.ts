import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import Conf from 'conf'
import { shelve, startApp, tempFolder, type TestApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

export const goals = {
  saveGrowth: { atMost: 1.5 },
  undoGrowth: { atMost: 1.5 },
  saveVsStore: { atLeast: 100 },
  openVsRead: { atMost: 3 },
}

/** Saving, undoing and opening, through the service, with flushing on. */
export async function run() {
  const records = yearsOfPlay({ events: 100_000 })
  const small = await startApp({ campaign: yearsOfPlay({ events: 1000 }) })
  const large = await startApp({ campaign: records })
  const growth = await interleave(
    300,
    {
      saveSmallMs: check(small),
      saveLargeMs: check(large),
      undoSmallMs: undo(small),
      undoLargeMs: undo(large),
    },
    30,
  )

  const folder = tempFolder()
  const store = new Conf({ cwd: folder, configName: 'campaign' })
  const saving = await interleave(7, {
    save: check(large),
    store: () => time(() => store.set('records', records)),
  })
  await Promise.all([small.close(), large.close()])

  const journal = join(folder, 'campaigns', await shelve(folder, records), 'journal.jsonl')
  const opening = await interleave(9, {
    openMs: async () => {
      let app!: TestApp
      const taken = await time(async () => (app = await startApp({ dataDir: folder })))
      if (app.table.revision !== records.length) throw new Error('The campaign did not open.')
      await app.close()
      return taken
    },
    readMs: () =>
      time(() =>
        readFileSync(journal, 'utf8')
          .trimEnd()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ),
  })
  rmSync(folder, { recursive: true })

  return {
    ...growth,
    storeMs: saving.store,
    ...opening,
    saveGrowth: growth.saveLargeMs / growth.saveSmallMs,
    undoGrowth: growth.undoLargeMs / growth.undoSmallMs,
    saveVsStore: saving.store / saving.save,
    openVsRead: opening.openMs / opening.readMs,
  }
}

const checkParty = (app: TestApp) => app.act({ type: 'check', who: app.ids, loss: '1/1d6' })

/** The check is undone afterwards, untimed, so that each finds the party sane. */
const check = (app: TestApp) => async () => {
  const taken = await time(() => checkParty(app))
  await app.ask('play.undo', {})
  return taken
}

const undo = (app: TestApp) => async () => {
  await checkParty(app)
  return time(() => app.ask('play.undo', {}))
}
