import { expect, test } from 'vitest'
import { oddsIn, worldOf } from '../../support/forecast'
import { seat } from '../../support/table'

const party = [
  { name: 'Ada', wisdom: 12, sanity: 40 },
  { name: 'Bram', wisdom: 12, sanity: 58 },
]

test('a modifier moves the check’s target, and not that of the shock check', async () => {
  const app = await seat({ party, rules: { indefiniteWindow: 'off' } })
  const command = { type: 'check' as const, who: [app.ids[0]], loss: '0/6', modifier: -20 }
  expect(await app.play(command, { check: 21, shock: 34 })).toEqual([
    'Session 1 begins.',
    expect.stringMatching(/^Ada fails \(21 against 20 at −20\), loses 6/),
  ])
  expect(app.mind().insanities).toEqual([])
  expect(app.table.repeat).toEqual(command)
})

test('the odds heed a modifier, and stay between never and always', () => {
  const check = { type: 'check', loss: '0/1' } as const
  const oddsAt = (modifier: number) => oddsIn(worldOf({ party }), [[{ ...check, modifier }]]).characters[0]
  expect([-99, -20, 99].map(oddsAt)).toMatchObject([
    { pass: 0, meanLoss: 1 },
    { pass: 0.2, meanLoss: 0.8 },
    { pass: 1, meanLoss: 0 },
  ])
})

test('each character rolls an award of dice, up to their maximum', async () => {
  const app = await seat({ party })
  expect(await app.play({ type: 'award', who: app.ids, points: 'D6 + 1' }, { gain: [3, 6] })).toEqual([
    'Ada regains 4 (now 44).',
    'Bram regains 2 (now 60).',
  ])
  expect(app.table.undo).toContain('Story award of 1d6+1')
})

test.each(['', '1/1d6', 'lots', '1d6+', '1d0', '999d6'])('“%s” is no award', async (points) => {
  const app = await seat({ party })
  await expect(app.play({ type: 'award', who: app.ids, points })).rejects.toThrow('An award must be')
})

test.each([
  ['award all 1d6', [{ points: '1d6' }]],
  ['award ada 2d4 + 1 the cult broken', [{ points: '2d4 + 1', cause: 'the cult broken' }]],
  ['all 1/1d6 at -20', [{ loss: '1/1d6', modifier: -20 }]],
  ['ada 0/1d4 +5% the well', [{ loss: '0/1d4', modifier: 5, cause: 'the well' }]],
  ['ada 0/1d4 the well at +10', [{ loss: '0/1d4', modifier: 10, cause: 'the well' }]],
  ['all 1/1d6 +2', [{ loss: '1/1d6 +2' }]],
  ['all 1/1d6 +20', [{ loss: '1/1d6', modifier: 20 }, { loss: '1/1d6 +20' }]],
])('the command bar reads “%s”', async (line, commands) => {
  const app = await seat({ party })
  const { choices } = await app.ask('bar.read', { line, chosen: app.ids })
  expect(choices).toMatchObject(commands.map((command) => ({ command })))
})
