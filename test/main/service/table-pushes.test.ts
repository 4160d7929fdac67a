import { expect, test } from 'vitest'
import { startApp } from '../../support/service'

const party = ['Ada', 'Bram', 'Cosima'].map((name) => ({ name, wisdom: 14 }))

test('a push holds only the cards that changed, and a new window or campaign gets them all', async () => {
  const app = await startApp({ campaign: { party } })
  const sent: string[][] = []
  app.service.listen('gm', (push) => {
    if (push.topic === 'table')
      sent.push(push.table!.cards.flatMap((card) => (typeof card === 'string' ? [] : card.name)))
  })
  await app.act({ type: 'check', who: [app.ids[1]], loss: '1' })
  expect(app.table.cards.map((card: any) => card.mind.sanity)).toEqual([70, 69, 70])
  await app.ask('play.undo', {})
  await app.ask('campaigns.create', { name: 'Another', party })
  expect(sent).toEqual([['Ada', 'Bram', 'Cosima'], ['Bram'], ['Bram'], ['Ada', 'Bram', 'Cosima']])
  await app.close()
})
