import { expect, test } from 'vitest'
import { HEATS } from '../bench/races'

test.each(HEATS)('the $ruleset forecast agrees with a simulation of the $plan plan', ({ disagreements }) => {
  expect(disagreements()).toEqual([])
})
