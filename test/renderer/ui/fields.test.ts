import { expect, test } from 'vitest'
import { concerns, parseNumber } from '../../../src/renderer/ui/field'

test.each([
  ['14', 14],
  [' +3 ', 3],
  ['−2', -2],
  ['１４', 14],
  ['1.5', 1.5],
  ['1,5', 1.5],
  ['', undefined],
  ['1,000', NaN],
  ['0x10', NaN],
  ['-', NaN],
])('the number %j is read as %s', (typed, number) => {
  expect(parseNumber(typed)).toBe(number)
})

test.each([
  ['command.days', 'days', true],
  ['days', 'days', true],
  ['command.groups.0.patients.6', 'groups.0.patients', true],
  ['rolls.10', 'rolls.1', false],
  [undefined, 'days', false],
  [undefined, '', true],
])('a refusal at %s beside the field %j: %s', (path, field, shown) => {
  expect(concerns({ code: 'bad-input', message: '', field: path }, field)).toBe(shown)
})
