import fc from 'fast-check'
import { expect, test } from 'vitest'
import { list, signed } from '../../src/shared/words'

test('numbers and lists read as Intl would write them', () => {
  const eighths = fc.integer().map((number) => number / 8)
  fc.assert(
    fc.property(eighths, fc.array(fc.string(), { maxLength: 4 }), (number, items) => {
      expect(signed(number)).toBe(number.toLocaleString('en').replace('-', '−'))
      const named = items.map((item) => `“${item}”`)
      expect(list(named)).toBe(new Intl.ListFormat('en-GB').format(named))
    }),
    { seed: 1 },
  )
})
