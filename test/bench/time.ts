import { DAY } from '../../src/shared/time'
import { startApp } from '../support/service'
import { interleave, time } from './measure'

/** Downtime and long advances, through the service, with flushing on. */
export async function run() {
  const party = Array.from({ length: 12 }, (_, n) => ({ name: `Patient ${n + 1}`, wisdom: 20, sanity: 30 }))
  const app = await startApp({ campaign: { party } })
  // A bonus this low keeps every patient in therapy for the whole year.
  const groups = [0, 6].map((first) => ({
    healer: { name: `Therapist ${first}`, healRanks: 5, healBonus: 2 },
    patients: app.ids.slice(first, first + 6),
  }))
  const undone = (command: Parameters<typeof app.act>[0]) => async () => {
    const taken = await time(() => app.act(command))
    await app.ask('play.undo', {})
    return taken
  }
  const figures = await interleave(15, {
    yearOfDowntimeMs: undone({ type: 'downtime', days: 365, groups }),
    advanceRoundMs: undone({ type: 'advance', seconds: 6 }),
    advanceCenturyMs: undone({ type: 'advance', seconds: 36_500 * DAY }),
  })
  await app.close()
  return figures
}
