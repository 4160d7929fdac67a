import type { GAUGES_COMMANDS } from '../../../shared/rulesets/gauges/commands'
import { boxesOf, GAUGE_KINDS, ladderWord } from '../../../shared/rulesets/gauges/fudge'
import { capital, modifier } from '../../../shared/words'
import type { CommandRules } from '../../engine/commands'
import type { Rules } from '../../engine/rules'
import { atMost } from '../../engine/titles'
import { conditionsOf } from './conditions'
import { eventsOf, GAUGES_EVENTS, type GaugesEvent } from './events'
import { findGauge, kindOf } from './rules/gauge'
import { defineGauge, removeGaugeKind } from './rules/kinds'
import { mark, setFinalState, setForm } from './rules/marks'
import { oppose, setDefence } from './rules/opposed'
import { removeGauge, requireDistinct, resizeGauges, setGauge } from './rules/sizing'
import type { GaugesWorld } from './state'

const PLAY = { kind: 'gauges', news: true, dice: 'table' } as const
const SET_UP = { ...PLAY, news: false }

const named = (world: GaugesWorld, kind: string): string => kindOf(world, kind).name

const COMMANDS: CommandRules<typeof GAUGES_COMMANDS, GaugesWorld, GaugesEvent> = {
  gauge: { ...SET_UP, run: setGauge, title: ({ kind }, world) => `${named(world, kind)} gauge set` },
  'gauge-defence': {
    ...SET_UP,
    run: setDefence,
    title: ({ kind }, world) => `${named(world, kind)} defence set`,
  },
  'remove-gauge': {
    ...SET_UP,
    bookkeeping: true,
    run: removeGauge,
    title: ({ kind }, world) => `${named(world, kind)} gauge taken away`,
  },
  'define-gauge': { ...SET_UP, run: defineGauge, title: ({ kind }) => `${kind.name} gauge defined` },
  'remove-gauge-kind': {
    ...SET_UP,
    run: removeGaugeKind,
    title: ({ kind }, world) => `${named(world, kind)} gauge removed`,
  },
  oppose: {
    ...PLAY,
    threat: true,
    run: oppose,
    title: ({ power, kind, opponent, offence }, world) =>
      `${power ? 'Psychic power' : named(world, kind)} against ${ladderWord(opponent)}${offence ? `, offence ${modifier(offence)}` : ''}`,
  },
  mark: {
    ...PLAY,
    run: mark,
    title: ({ kind, boxes }, world) =>
      `${boxesOf(named(world, kind), Math.abs(boxes))} ${boxes < 0 ? 'erased' : 'marked'}`,
    outcome({ command, events, before }) {
      const name = named(before, command.kind)
      const changes = eventsOf(events, 'marked').map(({ change }) => Math.abs(change))
      const boxes = changes.length > 0 ? atMost(changes, (most) => boxesOf(name, most)) : `no ${name} boxes`
      return capital(`${boxes} ${command.boxes < 0 ? 'erased' : 'marked'}`)
    },
    unmoved: ({ kind }, character) => (findGauge(character, kind) ? 'has no marks to erase' : null),
  },
  'gauge-form': { ...PLAY, run: setForm, title: () => 'Form of insanity' },
  'final-state': {
    ...PLAY,
    run: setFinalState,
    title: ({ kind, declared }, world) =>
      `${named(world, kind)}: final state ${declared ? 'declared' : 'reversed'}`,
  },
}

export const GAUGES_RULES: Rules<GaugesWorld, GaugesEvent> = {
  initial: { world: { gaugeKinds: GAUGE_KINDS }, character: { traits: [], gauges: [] } },
  commands: COMMANDS,
  events: GAUGES_EVENTS,
  rolls: {
    opponent: { label: 'Opponent', by: 'gm', inPassing: true },
    resist: { label: 'Resistance', by: 'player' },
  },
  conditions: conditionsOf,
  sheet: ({ traits = [] }) => ({ traits }),
  joined: (_turn, _who, { traits = [] }, field) => requireDistinct(traits, `${field}.traits`),
  edited: resizeGauges,
}
