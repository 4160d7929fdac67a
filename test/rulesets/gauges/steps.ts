import { plays, type ScenarioSteps } from '../../scenarios/steps'

export default {
  prefix: '',
  steps: {
    // A step gives bare levels, and must be one undo: each is a trait of its own, supplied with the gauge.
    gauge: plays((fields) => ({
      type: 'gauge',
      ...fields,
      traits: fields.traits.map((level: number, n: number) => ({ name: `Trait ${n} at ${level}`, level })),
    })),
    oppose: plays((fields) => ({ type: 'oppose', ...fields })),
    mark: plays((fields) => ({ type: 'mark', ...fields })),
  },
  observe: ({ gauges }) => ({
    gauges: Object.fromEntries(
      gauges.map(({ kind, boxes, marks, state, penalty }) => [kind, { boxes, marks, level: state, penalty }]),
    ),
  }),
} satisfies ScenarioSteps
