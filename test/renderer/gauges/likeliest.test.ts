import { expect, test } from 'vitest'
import { likeliestSizing, nearestFinal } from '../../../src/renderer/rulesets/gauges/likeliest'

const bearer = (id: string, trait: string, hasGauge = true) => ({
  id,
  traits: [{ name: trait, level: 0 }],
  gauges: hasGauge ? [{ kind: 'sanity', traits: [trait], doubled: false, fixed: null, boxes: 4 }] : [],
})
const regulars = [bearer('ada', 'Will'), bearer('bo', 'Faith'), bearer('cy', 'will')]

test('a gauge is given only to those who lack it, from a trait that they have', () => {
  const party = [...regulars, bearer('new', 'Faith', false)]
  expect(likeliestSizing('sanity', party, party)).toMatchObject({
    who: ['new'],
    model: { traits: ['Faith'] },
  })
})

test('a resize starts with only those whose gauges are sized alike', () => {
  expect(likeliestSizing('sanity', regulars, regulars).who).toEqual(['ada', 'cy'])
  expect(likeliestSizing('sanity', [regulars[1]], regulars).model?.traits).toEqual(['Faith'])
})

test('the final state opens on the gauge that calls for it', () => {
  const gauge = (marks: number, boxes: number, final = false) => ({
    marks,
    boxes,
    final,
    offersFinal: !final && marks > 5 * boxes,
  })
  const [light, deep, declared, over] = [gauge(9, 8), gauge(8, 2), gauge(0, 4, true), gauge(21, 4)]
  expect(nearestFinal([light, deep])).toBe(deep)
  expect(nearestFinal([light, deep, declared])).toBe(declared)
  expect(nearestFinal([light, declared, over])).toBe(over)
})
