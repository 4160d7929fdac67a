import { expect, test } from 'vitest'
import { startApp } from '../../support/service'

test('a corrected Sanity offers to play the session’s checks again with the same dice', async () => {
  const party = [{ name: 'Ada', bonds: { pow: 14, cha: 12, sanity: 30 } }]
  const app = await startApp({ dice: () => ({ value: 45 }), campaign: { rulesets: ['bonds'], party } })
  const [who] = app.ids
  const sanity = () => (app.table.cards[0] as any).agent.sanity
  await app.act({ type: 'bonds/check', who: [who], loss: '0/3', source: 'unnatural' })
  expect(sanity()).toBe(27)

  const { id } = await app.act({ type: 'bonds/scores', who, sanity: 67 })
  expect(app.table.stale).toMatchObject({ entry: id, replayable: 1 })
  await app.ask('play.replay', { entry: id })
  expect(sanity()).toBe(70)
  await app.close()
})
