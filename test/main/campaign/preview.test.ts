import { expect, test } from 'vitest'
import type { SpellId } from '../../../src/shared/rulesets/d20/spells'
import { seat } from '../../support/table'

test.each<[SpellId, string]>([
  ['restoration', '+7 to 5 · stops the slide · ends Fainted · 700 XP'],
  ['heal', '+2 to 0 · stops the slide · ends Fainted'],
  ['lesser-restoration', 'Ends Fainted'],
  ['calm-emotions', 'Calmed for 7 rounds'],
])('the gist of %s', async (spell, gist) => {
  const app = await seat({
    party: [{ name: 'Ada', wisdom: 10, sanity: 1 }],
    rules: { indefiniteWindow: 'off' },
  })
  await app.play({ type: 'check', who: app.ids, loss: '3' })
  await app.play({ type: 'impose', who: app.ids[0], kind: 'short', effect: 'faint', seconds: 60 })
  const before = app.table
  expect(await app.ask('play.gist', { type: 'cast', spell, who: app.ids, casterLevel: 7 })).toEqual([gist])
  expect(app.table).toBe(before)
})

test('a preview rolls no die', async () => {
  const app = await seat({ party: [{ name: 'Ada', wisdom: 10 }] })
  expect(
    await app.ask('play.preview', { command: { type: 'check', who: app.ids, loss: 'SAN 1/D6' } }),
  ).toMatchObject({
    text: 'Sanity check 1/1d6 for Ada',
    lines: [],
  })
})
