import { startApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

/** The horror library at 5,000 entries and the CSV exports, through the service, with flushing on. */
export async function run() {
  const app = await startApp({ campaign: yearsOfPlay({ events: 10_000 }) })
  const long = await startApp({ campaign: yearsOfPlay({ events: 100_000 }) })
  const rows = Array.from(
    { length: 5000 },
    (_, n) => `Drowned thing ${n},1/1d${4 + (n % 9)},"Seen, once, in well ${n}"`,
  )
  const source = {
    name: 'horrors.csv',
    bytes: Buffer.from(['Name,Loss,Notes', ...rows].join('\n')).toString('base64'),
  }
  const preview = await app.ask('exchange.readHorrors', { source })
  const put = preview.rows.map(({ value }) => value!.horror)
  await app.ask('library.change', { put })
  const [first] = (await app.ask('library.list', {})).horrors

  const figures = await interleave(5, {
    saveHorrorMs: () => time(() => app.ask('library.save', first)),
    searchNotesAfterSaveMs: () => time(() => app.ask('library.list', { text: 'well 4' })),
    searchLibraryMs: () => time(() => app.ask('library.list', { text: 'thing 42' })),
    previewHorrorsMs: () => time(() => app.ask('exchange.readHorrors', { source })),
    horrorsCsvMs: () => time(() => app.ask('exchange.horrorsCsv', {})),
    historyCsv10kMs: () => time(() => app.ask('exchange.historyCsv', {})),
    historyCsv100kMs: () => time(() => long.ask('exchange.historyCsv', {})),
  })
  await Promise.all([app.close(), long.close()])
  return figures
}
