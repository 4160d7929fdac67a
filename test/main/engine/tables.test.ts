import { expect, test } from 'vitest'
import { countsAs, effectOf, EFFECTS, effectsIn, veilFor } from '../../../src/shared/roll-tables'
import { draftOfTable } from '../../../src/shared/table-drafts'
import { startApp } from '../../support/service'
import { seat } from '../../support/table'

const LONG = 'Hears them in every quiet room, and must stop to count the strokes. '.repeat(5).trim()

async function withTable(table: string, text: string) {
  const app = await seat({ rulesets: ['d20', 'gauges'], party: [{ name: 'Tobren', wisdom: 10 }] })
  const { draft } = await app.ask('tables.read', { table, text })
  let effects: string[] = []
  app.service.listen('gm', (push) => {
    if (push.topic === 'tables') effects = effectsIn(table, push.tables)
  })
  await app.play({ type: 'set-table', table, draft })
  return { app, who: app.ids[0], effects }
}

test('every standard effect has prompts and a line on how to play it', () => {
  const bare = Object.entries(EFFECTS).filter(([, { play, prompts = [] }]) => !play || prompts.length < 2)
  expect(bare.map(([id]) => id)).toEqual([])
})

test('a campaign rolls on its own table, and history keeps what was rolled', async () => {
  const { app, who } = await withTable('shortEffect', `1-3 Bells: ${LONG}\n4-6 Phobia: Of wells.`)
  const impose = { type: 'impose', who, kind: 'short', seconds: 60 } as const
  const told = await app.play(impose, { shortEffect: 2 })
  expect(told).toEqual(['Tobren succumbs to “Bells” for 10 rounds.'])
  await app.play({ type: 'set-table', table: 'shortEffect', draft: null })
  expect(app.table.cards[0].conditions).toMatchObject([{ name: 'Bells', meaning: LONG }])
  expect((await app.ask('play.log', {}))[1].lines[0].text).toBe(told[0])
  expect(await app.play(impose, { shortEffect: 2 })).toEqual(['Tobren faints for 10 rounds.'])
  await app.ask('play.undo', {})
  await app.ask('play.undo', {})
  expect(await app.play(impose, { shortEffect: 5 })).toEqual(['Tobren is gripped by a phobia for 10 rounds.'])
  expect(countsAs(app.mind().insanities[1].effect!)).toBe('phobia')
})

test('a reworded row keeps the rule that follows from it', async () => {
  const { app, who } = await withTable('shortEffect', 'Faint: Goes down like a sack.')
  await app.play({ type: 'impose', who, kind: 'short', seconds: 60 }, { shortEffect: 1 })
  await app.play({ type: 'wake', who })
  expect(app.table.cards[0].conditions).toMatchObject([{ name: 'Shaken' }])
})

test('a bout of the GM’s own leaves its phobia, and is whole in the journal', async () => {
  const campaign = {
    rulesets: ['percentile' as const],
    party: [{ name: 'Ada', percentile: { pow: 60, int: 90 } }],
  }
  const app = await startApp({ campaign })
  const table = 'percentile/bout'
  const { draft } = await app.ask('tables.read', { table, text: `A new terror: ${LONG}` })
  await app.act({ type: 'set-table', table, draft })
  await app.act({ type: 'percentile/check', who: app.ids, loss: '20' })
  const { id, cards } = app.table
  expect(cards[0].conditions.map(({ name }) => name).join()).toMatch(/phobia/i)
  await app.ask('campaigns.create', { name: 'Another' })
  await app.ask('campaigns.open', { id })
  expect(app.table.cards).toEqual(cards)
  await app.close()
})

test('choosing and imposing follow the campaign’s table', async () => {
  const { app, who, effects } = await withTable('disorder', `Bells: ${LONG}\nMoths`)
  const impose = { type: 'impose', who, kind: 'indefinite', seconds: 60 } as const
  await expect(app.play({ ...impose, effect: 'mood' })).rejects.toThrow('not a result on that table')
  await expect(app.play({ ...impose, effect: '{"name":' })).rejects.toThrow('No table has')
  await app.play({ ...impose, effect: effects[0] })
  await app.ask('play.undo', {})
  await app.play(impose, { disorder: 2 })
  expect(await app.amend({ change: 'effect', who, table: 'disorder', effect: effects[0] })).toEqual([
    'Tobren succumbs to “Bells” for 10 rounds.',
  ])
})

test('veils cover a table’s own rows, but never all of them', async () => {
  const { app, who, effects } = await withTable('disorder', 'Psychosexual: Reworded.\nBells\nMoths')
  const veil = (veiled: string[]) => app.play({ type: 'house-rules', rules: { veiled } })
  expect(await veil(['psychosexual', veilFor(effects[1])])).toEqual([
    'Veiled: psychosexual disorder and bells.',
  ])
  await app.play({ type: 'impose', who, kind: 'indefinite', seconds: 60 }, { disorder: [1, 2, 3] })
  expect(effectOf(app.mind().insanities[0].effect!).name).toBe('Moths')
  await expect(veil(effects.map(veilFor))).rejects.toThrow('at least one result')
  const { draft } = await app.ask('tables.read', { table: 'disorder', text: 'Bells: Louder now.' })
  await expect(app.play({ type: 'set-table', table: 'disorder', draft })).rejects.toThrow(
    'at least one result',
  )
})

test('a veiled row stays veiled when it is renamed', async () => {
  const { app, who, effects } = await withTable('disorder', 'Bells\nMoths')
  await app.play({ type: 'house-rules', rules: { veiled: [veilFor(effects[0])] } })
  const draft = draftOfTable('disorder', {
    disorder: { dice: '1d2', rows: effects.map((effect, n) => [n + 1, effect]) },
  })
  draft.rows[0].name = 'Chimes'
  await app.play({ type: 'set-table', table: 'disorder', draft })
  await app.play({ type: 'impose', who, kind: 'indefinite', seconds: 60 }, { disorder: [1, 2] })
  expect(effectOf(app.mind().insanities[0].effect!).name).toBe('Moths')
})
