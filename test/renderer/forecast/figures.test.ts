import { expect, test } from 'vitest'
import { percent } from '../../../src/renderer/forecast/figures'

test.each([
  [0, '0%'],
  [1e-300, '<1%'],
  [0.004, '<1%'],
  [0.1725, '17%'],
  [0.99, '99%'],
  [0.996, '>99%'],
  [1, '100%'],
])('%d is shown as %s', (chance, shown) => expect(percent(chance)).toBe(shown))
