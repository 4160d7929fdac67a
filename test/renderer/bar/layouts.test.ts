import { expect, test } from 'vitest'
import { meantKey } from '../../../src/renderer/bar/layouts'

test.each([
  ['the number pad', '2', 'Numpad2', false, '2', false],
  ['the number pad as arrows', 'ArrowDown', 'Numpad2', false, 'ArrowDown', false],
  ['AZERTY with Shift', '2', 'Digit2', true, '2', false],
  ['AZERTY without', 'é', 'Digit2', false, '2', false],
  ['AZERTY’s A', 'a', 'KeyQ', false, 'a', false],
  ['a German slash', '/', 'Digit7', true, '/', false],
  ['a Russian letter', 'с', 'KeyC', false, 'c', false],
  ['a Russian capital', 'Т', 'KeyN', true, 'n', true],
  ['a Russian question mark', '?', 'Digit7', true, '?', false],
  ['the slash’s place in Russian', '.', 'Slash', false, '/', false],
])('%s', (_, key, code, shiftKey, meant, shifted) => {
  expect(meantKey({ key, code, shiftKey })).toMatchObject({ key: meant, shiftKey: shifted })
})
