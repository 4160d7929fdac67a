import { expect, test } from 'vitest'
import { seat } from '../../support/table'

async function fudgeParty() {
  const app = await seat({
    rulesets: ['gauges'],
    party: [{ name: 'Ada', traits: [{ name: 'Will', level: -2 }] }, { name: 'Bo' }],
  })
  await app.play({ type: 'gauge', who: app.ids, kind: 'sanity', traits: [{ name: 'will', level: 0 }] })
  return { app, who: app.ids[0], gauge: () => app.table.cards[0].gauges[0] }
}

test('the party gets a gauge in one step, and a changed trait resizes it', async () => {
  const { app, who, gauge } = await fudgeParty()
  expect(app.table.cards.map(({ gauges }) => gauges[0].boxes)).toEqual([2, 4])
  await app.play({ type: 'mark', who: [who], kind: 'sanity', boxes: 5 })
  await app.play({ type: 'edit', who, changes: { traits: [{ name: 'Will', level: 1 }] } })
  expect(gauge()).toMatchObject({ boxes: 5, marks: 5, state: 'Frightened' })
  await expect(app.play({ type: 'edit', who, changes: { traits: [] } })).rejects.toThrow(
    'governs the Sanity gauge',
  )
})

test('an opposed action spells out its sum', async () => {
  const { app, who } = await fudgeParty()
  const told = await app.play(
    { type: 'oppose', who: [who], kind: 'sanity', opponent: 2, offence: 2, defence: 1 },
    { opponent: 2, resist: 2 },
  )
  expect(told[1]).toBe(
    'Ada loses with Fair against Superb +1 (margin 4 + offence 2 − defence 1 = 5) and marks 5 Sanity boxes (now Unnerved).',
  )
})

test('the fifth level offers a form, and its overflow the final state', async () => {
  const { app, who, gauge } = await fudgeParty()
  const mark = (boxes: number) => app.play({ type: 'mark', who: [who], kind: 'sanity', boxes })
  await mark(10)
  expect(gauge()).toMatchObject({ offersForm: true, offersFinal: false })
  await app.play({ type: 'gauge-form', who, kind: 'sanity', effect: 'roll' }, { disorder: 75 })
  await mark(1)
  expect(gauge()).toMatchObject({
    form: { effect: 'sleep' },
    overflow: 1,
    offersFinal: true,
    state: 'Insane',
  })
  await app.play({ type: 'final-state', who, kind: 'sanity', declared: true })
  await mark(-3)
  expect(gauge()).toMatchObject({ form: null, state: 'Catatonic', level: 4 })
})

test('a mark at Seizure says so', async () => {
  const { app, who } = await fudgeParty()
  await app.play({ type: 'gauge', who: [who], kind: 'psychic', fixed: 1 })
  expect((await app.play({ type: 'mark', who: [who], kind: 'psychic', boxes: 5 }))[0]).toContain(
    'now Seizure: emergency treatment',
  )
  expect((await app.play({ type: 'mark', who: [who], kind: 'psychic', boxes: 1 }))[0]).toContain(
    'may bring another',
  )
})

test('removing one’s own kind keeps its history, and can be undone', async () => {
  const { app, who } = await fudgeParty()
  const levels = ['Damp', 'Wet', 'Sodden', 'Sinking', 'Under'].map((name) => ({
    name,
    penalty: -1,
    note: '',
  }))
  await app.play({ type: 'define-gauge', kind: { name: 'Tide', clear: 'Dry', final: 'Drowned', levels } })
  const kind = app.table.gaugeKinds.at(-1)!.id
  await app.play({ type: 'gauge', who: [who], kind, fixed: 2 })
  await app.play({ type: 'mark', who: [who], kind, boxes: 3 })
  await app.play({ type: 'remove-gauge-kind', kind })
  expect(app.table.gaugeKinds.map(({ id }) => id)).not.toContain(kind)
  expect(app.table.cards[0].gauges).toHaveLength(1)
  expect((await app.ask('play.log', {}))[1].lines[0].text).toBe('Ada marks 3 Tide boxes (now Wet).')
  await app.ask('play.undo', {})
  expect(app.table.cards[0].gauges[1]).toMatchObject({ name: 'Tide', marks: 3 })
})

test('a mark on someone in the final state names that state', async () => {
  const { app, who } = await fudgeParty()
  await app.play({ type: 'gauge', who: [who], kind: 'soul', fixed: 1 })
  await app.play({ type: 'mark', who: [who], kind: 'soul', boxes: 6 })
  await app.play({ type: 'final-state', who, kind: 'soul', declared: true })
  expect(await app.play({ type: 'mark', who: [who], kind: 'soul', boxes: 1 })).toEqual([
    'Ada marks 1 Soul box (still Undead).',
  ])
})
