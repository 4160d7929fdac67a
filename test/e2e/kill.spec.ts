import { spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { Refused } from '../../src/shared/result'
import { expect, test, type App } from './app'
import { BIN, launch, watch } from './launch'

/** The full trial is `KILLS=200`. */
const KILLS = Number(process.env.KILLS ?? 8)

const party = ['Tobren', 'Mirela', 'Ysolde'].map((name) => ({ name, wisdom: 18 }))

/** Checks and cures without a pause until the app dies, and gives the entries that it confirmed. */
async function playUntilKilled(app: App, who: string[]) {
  const confirmed = []
  try {
    for (let turn = 0; ; turn++) {
      const command =
        turn % 4 === 0
          ? ({ type: 'cast', spell: 'miracle', who } as const)
          : ({ type: 'check', loss: '1/1d6', who } as const)
      const outcome = await app.call('play.act', { command, confirmed: true })
      if (outcome.status === 'done') confirmed.push(outcome.entry)
    }
  } catch (error) {
    if (error instanceof Refused) throw error
    return confirmed
  }
}

test(`after each of ${KILLS} SIGKILLs in mid-play, the app reopens with every confirmed action`, async ({
  app,
}) => {
  test.setTimeout(KILLS * 15_000)
  const { id } = await app.call('campaigns.create', { name: 'Saltmarsh' })
  const joined = await app.call('play.act', { command: { type: 'join', party } })
  const who = joined.status === 'done' ? joined.entry.lines.map((line) => line.who!) : []
  let total = 0

  for (let kill = 0; kill < KILLS; kill++) {
    await app.call('play.log', { limit: 1 })
    const playing = playUntilKilled(app, who)
    await sleep(20 + ((kill * 37) % 100))
    await app.kill()
    const confirmed = await playing
    total += confirmed.length

    await app.restart()
    // One more may have been written, but not yet confirmed.
    const log = await app.call('play.log', { limit: 500 })
    expect(log).toEqual(expect.arrayContaining(confirmed.slice(-499)))
    const { problem, records } = await app.call('campaigns.recoveryOptions', { id })
    expect(problem).toBeNull()
    expect(records).toBeGreaterThan(total)
  }
  expect(total).toBeGreaterThan(0)
})

test('a write that the system really refuses is reported, and the app lives on', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows has no ulimit.')
  const { id } = await app.call('campaigns.create', { name: 'Saltmarsh' })
  await app.stop()
  const command = [process.execPath, BIN, '--browser', '--no-open', '--data-dir', app.dataDir]
  Object.assign(app, await watch(spawn('sh', ['-c', 'ulimit -f 16 && exec "$@"', 'sh', ...command])))

  const write = (length: number) =>
    app.call('play.annotate', { about: 'campaign', notes: 'x'.repeat(length) })
  await expect(write(20_000)).rejects.toThrow('could not be saved: the file has reached the largest size')
  await write(10)
  await app.restart()
  expect(await app.call('campaigns.recoveryOptions', { id })).toMatchObject({ problem: null, records: 3 })
})

test('a second copy on the same folder is refused, and the first plays on', async ({ app }) => {
  await app.call('campaigns.create', { name: 'Saltmarsh' })
  await expect(launch({ dataDir: app.dataDir })).rejects.toThrow(/Exit [1-9]: Wits End is already running/)
  expect(await app.call('play.act', { command: { type: 'join', party } })).toMatchObject({ status: 'done' })
})
