import { startApp } from '../support/service'
import { yearsOfPlay } from '../support/years'
import { interleave, time } from './measure'

/** The players' scene in a short campaign, a long one, and a long one that has had nothing to tell them. */
export async function run() {
  const years = yearsOfPlay({ events: 100_000, characters: 30 })
  const short = await startApp({ campaign: yearsOfPlay({ events: 500, characters: 30 }) })
  const long = await startApp({ campaign: years })
  const silent = await startApp({ campaign: years })
  await silent.ask('play.annotate', { about: 'campaign', visibility: 'hidden' })
  await silent.act({ type: 'join', party: [{ name: 'Newcomer', wisdom: 10 }] })
  await silent.ask('play.annotate', { about: 'character', id: silent.ids.at(-1)!, visibility: 'words' })

  const scene = (app: typeof short) => () => time(() => app.ask('display.preview', {}))
  const firstSilentSceneMs = await scene(silent)()
  const figures = await interleave(50, {
    sceneShortMs: scene(short),
    sceneLongMs: scene(long),
    sceneSilentMs: scene(silent),
  })
  for (const app of [short, long, silent]) await app.close()
  return { ...figures, firstSilentSceneMs }
}
