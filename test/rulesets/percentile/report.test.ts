import { expect, test } from 'vitest'
import { seat } from '../../support/table'

test('a report of care leaves out a patient who has since been deleted', async () => {
  const party = ['Ada', 'Bo'].map((name) => ({ name, percentile: { pow: 50, int: 50, sanity: 30 } }))
  const app = await seat({ rulesets: ['percentile'], party })
  const patients = app.ids.map((who) => ({ who, setting: 'private' as const }))
  app.load({ 'percentile/care': [10, 10], gain: [1, 1] })
  const { id: entry } = await app.act({ type: 'percentile/care', months: 1, patients })
  await app.act({ type: 'presence', who: [app.ids[0]], presence: 'deleted' })
  expect((await app.ask('percentile.report', { entry })).patients).toMatchObject([{ name: 'Bo', to: 31 }])
})
