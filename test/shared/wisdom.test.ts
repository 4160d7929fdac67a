import { expect, test } from 'vitest'
import { wisdomDoubt } from '../../src/shared/rulesets/d20/wisdom'

test.each([
  [41, 'Did you mean 14?'],
  [70, 'Is that Sanity? Its Wisdom is 14.'],
  [2, 'Is 2 right? It is rare.'],
  [33, 'Is 33 right? It is rare.'],
  [14, null],
  [25, null],
  [NaN, null],
  [undefined, null],
])('Wisdom %s', (wisdom, doubt) => {
  expect(wisdomDoubt(wisdom)).toBe(doubt)
})
