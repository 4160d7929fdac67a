import { expect, test } from 'vitest'
import { fanChart } from '../../../src/renderer/forecast/charts'

test.each([
  [0, 0],
  [12, 11],
  [-4, -5],
])('a fan that falls to %i is drawn down to %i', (least, bottom) => {
  const fan = [Array(5).fill(20), [least, 14, 16, 18, 20]]
  const { options } = fanChart({ fan } as any, [], { colour: () => '', zoom: 1 } as any)
  expect(options?.scales?.y).toMatchObject({ suggestedMin: bottom, suggestedMax: 21 })
  expect(options?.scales?.y).not.toHaveProperty('grace')
})
