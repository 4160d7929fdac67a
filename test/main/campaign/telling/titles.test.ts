import { expect, test } from 'vitest'
import type { CommandInput } from '../../../../src/shared/commands'
import { DAY } from '../../../../src/shared/time'
import { seat } from '../../../support/table'

async function table() {
  const app = await seat({
    rulesets: ['d20', 'gauges'],
    rules: { indefiniteWindow: 'off' },
    party: [
      { name: 'Ada', wisdom: 14 },
      { name: 'Bo', wisdom: 14, sanity: 68 },
      { name: 'Cy', wisdom: 14, sanity: 2 },
    ],
  })
  /** The heading and the lines, which the preview must have foretold. */
  async function told(command: CommandInput) {
    const { lines: foretold } = await app.ask('play.preview', { command })
    const { title, lines } = await app.act(command)
    expect(foretold).toEqual(lines.filter(({ who }) => who).map(({ text }) => text))
    return [title, ...foretold]
  }
  const [ada, bo, cy] = app.ids
  return { app, told, ada, bo, cy }
}

test('an award is headed by what was regained', async () => {
  const { told, ada, bo, cy } = await table()
  expect(await told({ type: 'award', who: [ada], points: 5 })).toEqual([
    'Story award, with nothing regained',
    'Ada is already at the maximum.',
  ])
  expect((await told({ type: 'award', who: [bo, cy], points: 5 }))[0]).toBe('Story award of up to 5')
})

test('marks are headed by the boxes that there were, and a resize tells its new level', async () => {
  const { told, ada } = await table()
  const gauge = { who: [ada], kind: 'sanity' }
  await told({ type: 'gauge', ...gauge, fixed: 40 })
  await told({ type: 'mark', ...gauge, boxes: 68 })
  expect((await told({ type: 'gauge', ...gauge, fixed: 4 }))[1]).toBe(
    'Ada gets 4 boxes a level on the Sanity gauge (was Shaken, now Insane).',
  )
  expect((await told({ type: 'mark', ...gauge, boxes: -500 }))[0]).toBe('68 Sanity boxes erased')
  expect(await told({ type: 'mark', ...gauge, boxes: -1 })).toEqual([
    'No Sanity boxes erased',
    'Ada has no marks to erase.',
  ])
  expect(await told({ type: 'final-state', who: ada, kind: 'sanity', declared: false })).toEqual([
    'No change',
  ])
})

test('a corrected starting Sanity is told as that', async () => {
  const { told, ada } = await table()
  expect((await told({ type: 'correct', who: ada, starting: 60 }))[1]).toBe(
    'Ada has starting Sanity set to 60.',
  )
})

test('a new session is headed by the time that really passed', async () => {
  const { app, told, cy } = await table()
  await app.play({ type: 'cast', spell: 'mind-blank', who: [cy] })
  await app.play({ type: 'check', who: [cy], loss: '3', lingering: true })
  expect((await told({ type: 'start-session', after: 7 * DAY }))[0]).toMatch(
    /^New session, (1 day|24 hours) later$/,
  )
})

test('a downtime’s row adds up when a held loss lands', async () => {
  const { app, bo } = await table()
  await app.play({ type: 'cast', spell: 'mind-blank', who: [bo] })
  await app.play({ type: 'check', who: [bo], loss: '5', lingering: true })
  app.load({ hours: [1, 1], heal: [20, 20] })
  const healer = { name: 'Nun', healRanks: 5, healBonus: 5 }
  const { id } = await app.act({ type: 'downtime', days: 2, groups: [{ healer, patients: [bo] }] })
  expect((await app.ask('play.report', { entry: id })).patients).toMatchObject([
    { from: 68, gains: 2, relapses: 0, lost: 5, to: 65 },
  ])
})

test.each([
  ['between sessions', ['end', 'week'], false],
  ['as the last thing of the evening', ['week', 'end'], false],
  ['not at all', ['end'], true],
] as const)('with a week let pass %s (%j), the next check asks for it: %s', async (_, steps, asks) => {
  const { app, ada } = await table()
  const check: CommandInput = { type: 'check', who: [ada], loss: '1' }
  await app.play(check)
  for (const step of steps)
    await app.play(step === 'end' ? { type: 'end-session' } : { type: 'advance', seconds: 7 * DAY })
  expect(app.table.session.gap).toBe(asks ? 0 : 7 * DAY)
  await app.play(check)
  expect(app.table.amendable!.asksTime).toBe(asks)
})
