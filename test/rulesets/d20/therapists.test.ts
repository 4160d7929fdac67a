import { expect, test } from 'vitest'
import { DAY } from '../../../src/shared/time'
import { seat } from '../../support/table'

const healer = (name: string, healBonus: number, sanity = 70) => ({
  name,
  wisdom: 14,
  sanity,
  healRanks: 5,
  healBonus,
})
const patient = (name: string) => ({ name, wisdom: 14, sanity: 50 })
const [best, second] = [healer('best', 12), healer('second', 7)]
const seven = [...'abcdefg']

async function suggested(app: Awaited<ReturnType<typeof seat>>) {
  const name = (who: string) => app.table.cards.find(({ id }) => id === who)!.name
  const groups = await app.ask('play.therapy-groups', { who: app.ids })
  return groups.map(({ healer, patients }) => [
    typeof healer === 'string' ? name(healer) : healer.name,
    patients.map(name),
  ])
}

// prettier-ignore
test.each([
  ['with nobody in need there is no therapist', [best], []],
  ['the best of the party leads', [second, best, patient('a')], [['best', ['a']]]],
  ['a therapist in need goes to the next best', [second, healer('best', 12, 50), patient('a')], [['best', ['a']], ['second', ['best']]]],
  ['or waits, with nobody else to ask', [healer('best', 12, 50), patient('a')], [['best', ['a']]]],
  ['the only patient is not the therapist', [healer('best', 12, 50)], [['A hired healer', ['best']]]],
  ['a seventh patient goes to another', [best, second, ...seven.map(patient)], [['best', seven.slice(0, 6)], ['second', ['g']]]],
])('%s', async (_, party, expected) => {
  expect(await suggested(await seat({ party }))).toEqual(expected)
})

test.each([
  ['short', 'faint', 30, 'best'],
  ['long', 'mute', DAY, 'best'],
  ['long', 'mute', 2 * DAY, 'second'],
  ['indefinite', 'mood', 30 * DAY, 'second'],
] as const)(
  'with the best in %s insanity (%s) for %i seconds, the %s leads',
  async (kind, effect, seconds, leader) => {
    const app = await seat({ party: [best, second, patient('a')] })
    await app.play({ type: 'impose', who: app.ids[0], kind, effect, seconds })
    expect(await suggested(app)).toEqual([[leader, ['a']]])
  },
)

test('the absent do not lead, and an outsider who has helped before does', async () => {
  const app = await seat({ party: [best, patient('a')] })
  const oda = { name: 'Sister Oda', healRanks: 8, healBonus: 14 }
  await app.play({ type: 'presence', who: [app.ids[0]], presence: 'away' })
  await app.play(
    { type: 'downtime', days: 1, groups: [{ healer: oda, patients: [app.ids[1]] }] },
    { hours: 1, heal: 9 },
  )
  expect(await suggested(app)).toEqual([['Sister Oda', ['a']]])
})

test('a group added when all are busy is led by an outsider still to be named', async () => {
  const app = await seat({ party: [healer('best', 12, 50), patient('a')] })
  const groups = [{ healer: app.ids[0], patients: [app.ids[1]] }]
  expect(await app.ask('play.next-therapy-group', { who: app.ids, groups })).toMatchObject({
    healer: { name: '' },
    patients: [app.ids[0]],
  })
})
