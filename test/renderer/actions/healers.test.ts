import { expect, test } from 'vitest'
import { nextGroup, suggestGroups } from '../../../src/renderer/actions/healers'
import type { Card } from '../../../src/shared/views'

const card = (id: string, healBonus: number, rest: Partial<Card> = {}) =>
  ({ id, healBonus, presence: 'present', cannotTreat: null, ...rest }) as Card
const [best, second] = [card('best', 12), card('second', 7)]
const outsider = { name: 'Sister Oda', healRanks: 8, healBonus: 14 }
const hired = { name: 'A hired healer', healRanks: 5, healBonus: 5 }
const seven = [...'abcdefg']

// prettier-ignore
test.each([
  ['nobody in need has no therapist', [best], [], [], []],
  ['the best of the party leads', [second, best], [outsider], ['a'], [['best', ['a']]]],
  ['a therapist in need goes to the next best', [second, best], [], ['a', 'best'], [['best', ['a']], ['second', ['best']]]],
  ['or waits, with nobody else to ask', [best], [], ['a', 'best'], [['best', ['a']]]],
  ['the only patient is not the therapist', [best], [outsider], ['best'], [[outsider, ['best']]]],
  ['a seventh patient goes to another', [best, second], [], seven, [['best', seven.slice(0, 6)], ['second', ['g']]]],
  ['the unfit and the absent do not lead', [card('x', 20, { cannotTreat: 'Insane.' }), card('y', 20, { presence: 'away' })], [outsider], ['a'], [[outsider, ['a']]]],
  ['nor does an outsider without the ranks', [], [{ ...outsider, healRanks: 0 }], ['a'], [[hired, ['a']]]],
])('%s', (_, cards, outsiders, waiting, expected) => {
  expect(suggestGroups({ cards, outsiders }, waiting).map(({ healer, patients }) => [healer, patients])).toEqual(expected)
})

test('a group added when all are busy is led by an outsider still to be named', () => {
  const groups = [{ healer: 'best', patients: ['a'] }]
  expect(nextGroup({ cards: [best], outsiders: [] }, ['a', 'best'], groups)).toEqual({
    healer: { ...hired, name: '' },
    patients: ['best'],
  })
})
