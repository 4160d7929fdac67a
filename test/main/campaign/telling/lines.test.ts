import { expect, test } from 'vitest'
import { HOUR } from '../../../../src/shared/time'
import { seat } from '../../../support/table'

const party = [
  { name: 'Ada', wisdom: 10, sanity: 45 },
  { name: 'Bo', wisdom: 10 },
]

test('sentences keep the cards’ order, whoever is touched first', async () => {
  const app = await seat({ party })
  await app.play({ type: 'impose', who: app.ids[1], kind: 'short', effect: 'flight', seconds: 60 })
  await app.play({ type: 'start-session', after: 0 })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  expect(await app.amend({ change: 'time', seconds: HOUR })).toEqual([
    'Ada loses 1.',
    'Bo comes out of a short episode (fleeing) and loses 1.',
  ])
})

test('therapy that did nothing says so', async () => {
  const app = await seat({ party })
  const groups = [{ healer: { name: 'Oda', healRanks: 5, healBonus: 5 }, patients: [app.ids[0]] }]
  expect(await app.play({ type: 'downtime', days: 1, groups }, { hours: 1, heal: 2 })).toEqual([
    'Ada has 1 day of therapy and regains nothing.',
  ])
})

test('a change of veils names them', async () => {
  const app = await seat({ party })
  expect(await app.play({ type: 'house-rules', rules: { veiled: ['homicidal', 'eating'] } })).toEqual([
    'Veiled: homicidal and eating disorder.',
  ])
  expect(await app.play({ type: 'house-rules', rules: { veiled: [] } })).toEqual(['Veiled: nothing.'])
})
