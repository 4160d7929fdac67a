import { expect, test } from 'vitest'
import { creatureName, renamed } from '../../../src/renderer/forecast/planned-losses'
import type { PlannedCheck } from '../../../src/shared/rulesets/d20/horrors'

const unnamed: PlannedCheck = { type: 'check', loss: '1/1d6' }

test('creatures marked before they are named are told apart, and take their names when given them', () => {
  const first = { ...unnamed, creature: creatureName(unnamed, []) }
  const plans = [{ id: 'a', plan: { name: 'Crypt', scenes: [{ name: '', horrors: [first, unnamed] }] } }]
  expect(creatureName(unnamed, plans)).not.toBe(first.creature)
  expect(renamed(first, 'Ghoul')).toEqual({ creature: 'Ghoul' })
})

test('renaming leaves alone a kind that was given, and makes no creature', () => {
  expect(renamed({ ...unnamed, cause: 'Bearers', creature: 'Ghoul' }, 'Porters')).toEqual({})
  expect(renamed(unnamed, 'A corpse')).toEqual({})
})
