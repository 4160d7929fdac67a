import { expect, test } from 'vitest'
import { seat } from '../../support/table'

const party = [{ name: 'Ada', wisdom: 18, level: 2 }]

test.each([
  ['level', 'Ada is spared 2 by resistance and loses 3.'],
  ['wisdom', 'Ada is spared 4 by resistance and loses 1.'],
  ['off', 'Ada loses 5.'],
] as const)('resistance by %s comes off a loss to a creature, and no other', async (resistance, sentence) => {
  const app = await seat({ party, rules: { resistance } })
  expect(await app.play({ type: 'check', who: app.ids, loss: '5', creature: 'Ghoul' })).toContain(sentence)
  expect(await app.play({ type: 'check', who: app.ids, loss: '5' })).toEqual(['Ada loses 5.'])
})

test('habituation caps a kind of creature for a session, after resistance', async () => {
  const app = await seat({
    party,
    rules: { resistance: 'level', habituation: true, indefiniteWindow: 'off' },
  })
  const meet = (creature: string) =>
    app.play({ type: 'check', who: app.ids, loss: '0/1d6', creature }, { check: 100, loss: 6 })
  await meet('Ghoul')
  expect((await meet('ghoul'))[0]).toContain(
    'is spared 2 by resistance, is spared 2 by habituation and loses 2',
  )
  expect((await meet('Ghoul'))[0]).toContain('loses nothing')
  await meet('Wight')
  expect(app.mind()).toMatchObject({
    sanity: 80,
    habituation: [{ points: 6 }, { creature: 'Wight', points: 4 }],
  })

  await app.play({ type: 'reset-habituation', who: app.ids, creature: 'GHOUL' })
  expect(app.mind().habituation).toEqual([{ creature: 'Wight', points: 4 }])
  await app.play({ type: 'start-session' })
  expect(app.mind().habituation).toEqual([])
})
