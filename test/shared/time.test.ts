import { expect, test } from 'vitest'
import { DAY, HOUR, makeDuration, timeOfDay } from '../../src/shared/time'

test.each([
  [0, 'no time'],
  [6, '1 round'],
  [84, '14 rounds'],
  [600, '10 minutes'],
  [HOUR, '1 hour'],
  [50 * HOUR, '2 days 2 hours'],
  [180 * DAY + 59, '180 days'],
])('%i seconds is %s', (seconds, words) => expect(makeDuration(seconds)).toBe(words))

test('the clock starts on day 1', () => {
  expect([0, 11 * DAY + 21 * HOUR + 40 * 60 + 59].map(timeOfDay)).toEqual(['00:00', '21:40'])
})
