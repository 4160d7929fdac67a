import { expect, test } from 'vitest'
import { nextDate, parseDate, expendable, type Dated } from '../../../src/main/storage/retention'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const START = Date.UTC(2020, 0, 3, 19)

/** Thins after each backup, as the app does. */
function survivors(times: number[]) {
  let backups: Dated[] = []
  for (const at of times) {
    backups.push(parseDate(nextDate(backups.at(-1), at))!)
    const gone = expendable(backups)
    backups = backups.filter((backup) => !gone.includes(backup))
  }
  return backups.map(({ at }) => at)
}

const evening = (week: number) =>
  Array.from({ length: 24 }, (_, n) => START + week * 7 * DAY + n * 10 * MINUTE)

test('five years of weekly games leave a few dozen backups, dense lately and sparse long ago', () => {
  const kept = survivors(Array.from({ length: 260 }, (_, week) => evening(week)).flat())
  expect(kept.length).toBeLessThan(36)
  expect(kept.slice(-5)).toEqual(evening(259).slice(-5))
  for (const week of [258, 257, 256, 255, 254, 253]) expect(kept).toContain(evening(week).at(-1))
  expect(kept[0]).toBeLessThan(START + 365 * DAY)
})

test('a long time away from the game costs no backup', () => {
  const before = survivors([...evening(0), ...evening(1)])
  const after = survivors([...evening(0), ...evening(1), START + 3000 * DAY])
  expect(after).toEqual(expect.arrayContaining([evening(0).at(-1), ...before.slice(-4)]))
})

test('a burst of backups does not push out those of earlier days', () => {
  const burst = Array.from({ length: 100 }, (_, n) => START + 14 * DAY + n)
  expect(survivors([...evening(0), ...evening(1), ...burst])).toEqual(
    expect.arrayContaining([evening(0).at(-1), evening(1).at(-1)]),
  )
})

test.each([
  ['forward', 20 * 365 * DAY],
  ['back', -20 * 365 * DAY],
])('a jump of the clock %s costs later evenings no backup', (_, jump) => {
  const later = [2, 3, 4, 5].flatMap(evening)
  const kept = survivors([...evening(0), ...evening(1).map((at) => at + jump), ...later])
  expect(kept).toEqual(expect.arrayContaining(survivors(later)))
})
