import { expect, it } from 'vitest'
import { seating } from '../../../src/renderer/players/layout'

const ADA = { name: 'Ada', portrait: null, band: null, score: null, conditions: [], measures: [], scars: [] }

it.each([
  [1, 1230, 540, 1, 1],
  [5, 1230, 540, 5, 1],
  [6, 1230, 540, 3, 2],
  [12, 1230, 540, 4, 3],
  [12, 3690, 1620, 4, 3],
  [12, 690, 960, 2, 6],
])('seats %i in %i by %i as %i by %i', (count, width, height, columns, rows) => {
  expect(seating(Array(count).fill(ADA), width, height)).toMatchObject({ columns, rows })
})
