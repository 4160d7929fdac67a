import { z } from 'zod'
import { upsert } from '../../../shared/collections'
import { effectId, id } from '../../../shared/fields'
import { effectOf } from '../../../shared/roll-tables'
import {
  boxesOf,
  GAUGE_LEVELS,
  GAUGE_LIMITS,
  gaugeKind,
  ladderWord,
} from '../../../shared/rulesets/gauges/fudge'
import type { Tone } from '../../../shared/views'
import { count, signed } from '../../../shared/words'
import { eventDeclarers, eventReaders, phrase, type EventIn, type Phrase } from '../../engine/events'
import { findCharacter, requireCharacter } from '../../engine/world'
import { formCondition } from './conditions'
import { findGauge, GRAVE_LEVEL, kindOf, levelName, levelOf } from './rules/gauge'
import type { Gauge, GaugesCharacter, GaugesWorld } from './state'

const { characterEvent, worldEvent } = eventDeclarers<GaugesWorld>()

const int = z.int()
const size = z.object({
  traits: z.array(z.string()),
  doubled: z.boolean(),
  fixed: int.nullable(),
  boxes: int.min(1).max(GAUGE_LIMITS.boxes),
})
/** `opponent` and `resist` are each side's total. Any `penalty` is already in the latter. */
const contest = {
  kind: id,
  opponent: int,
  resist: int,
  offence: int,
  defence: int,
  marks: int,
  penalty: int.optional(),
}

const said = (text: string, tone?: Tone): Phrase => phrase(text, tone, 'gauges')

export const GAUGES_EVENTS = {
  'gauge-defined': worldEvent(
    { kind: gaugeKind },
    {
      apply: ({ gaugeKinds }, { kind }) => ({
        gaugeKinds: upsert(
          gaugeKinds,
          ({ id }) => id === kind.id,
          () => kind,
        ),
      }),
      say: null,
    },
  ),
  'gauge-withdrawn': worldEvent(
    { kind: id },
    {
      apply: ({ gaugeKinds }, event) => ({
        gaugeKinds: gaugeKinds.map((kind) => (kind.id === event.kind ? { ...kind, removed: true } : kind)),
      }),
      say: null,
    },
  ),
  'gauge-set': characterEvent(
    { kind: id, size },
    {
      apply: ({ gauges }, { kind, size }) => ({
        gauges: upsert(
          gauges,
          (gauge) => gauge.kind === kind,
          (old) => ({ kind, marks: 0, defence: 0, final: false, form: null, ...old, ...size }),
        ),
      }),
      say(event, world, before) {
        const kind = kindOf(world, event.kind)
        const gets = `gets ${count(event.size.boxes, 'box', 'boxes')} a level on the ${kind.name} gauge`
        const character = before && findCharacter(before, event.who)
        const old = character && findGauge(character, event.kind)
        if (!old || old.final) return said(gets)
        const [from, level] = [levelOf(old), levelOf({ ...old, ...event.size })]
        if (level === from) return said(gets)
        const tone = level < from ? 'good' : level >= GRAVE_LEVEL ? 'grave' : 'bad'
        return said(`${gets} (was ${levelName(kind, from)}, now ${levelName(kind, level)})`, tone)
      },
      players: null,
    },
  ),
  'gauge-defence-set': characterEvent(
    { kind: id, defence: int },
    {
      apply: (character, { kind, defence }) => withGauge(character, kind, { defence }),
      say: ({ kind, defence }, world) =>
        said(`now has a defence of ${signed(defence)} for the ${kindOf(world, kind).name} gauge`),
      players: null,
    },
  ),
  'gauge-removed': characterEvent(
    { kind: id },
    {
      apply: ({ gauges }, { kind }) => ({ gauges: gauges.filter((gauge) => gauge.kind !== kind) }),
      say: ({ kind }, world) => said(`no longer has the ${kindOf(world, kind).name} gauge`),
      players: null,
    },
  ),
  opposed: characterEvent(contest, {
    apply: null,
    say: (event) => said(opposed(event)),
    players: {
      roll: ({ opponent, resist }) =>
        phrase(
          `${opponent > resist ? 'gives way' : 'holds firm'} (${ladderWord(resist)} against ${ladderWord(opponent)})`,
        ),
    },
  }),
  /** Players are told of it with the measure. */
  marked: characterEvent(
    { kind: id, change: int, marks: int.min(0), from: int, level: int },
    {
      apply: (character, { kind, marks }) => withGauge(character, kind, { marks }),
      say({ who, kind: id, change, level, from }, world) {
        const kind = kindOf(world, id)
        const boxes = boxesOf(kind.name, Math.abs(change))
        if (findGauge(requireCharacter(world, who), id)?.final)
          return said(`${change < 0 ? 'erases' : 'marks'} ${boxes} (still ${kind.final})`, 'grave')
        const state = `${level === from ? 'still' : 'now'} ${levelName(kind, level)}`
        if (change < 0) return said(`erases ${boxes} (${state})`, 'good')
        const seizing = level === GAUGE_LEVELS && kind.crisis === 'seizure'
        const seizure =
          level === from ? ': this may bring another' : ': emergency treatment and full rest are needed'
        return said(
          `marks ${boxes} (${state}${seizing ? seizure : ''})`,
          level >= GRAVE_LEVEL ? 'grave' : 'bad',
        )
      },
      players: null,
      kind: ({ change }) => (change < 0 ? 'recovery' : null),
    },
  ),
  'gauge-form-set': characterEvent(
    { kind: id, form: z.object({ id, effect: effectId }).nullable() },
    {
      apply: (character, { kind, form }) => withGauge(character, kind, { form }),
      say: ({ form }) =>
        form ? said(effectOf(form.effect).does, 'grave') : said('is free of their disorder', 'good'),
      players: {
        sign: ({ kind, form }, { world, shows }) =>
          form && shows(formCondition(kindOf(world, kind), form))
            ? phrase(effectOf(form.effect).does, 'grave')
            : null,
      },
      kind: () => 'insanity',
      condition: ({ kind, form, at }, world) =>
        form && { change: 'began', condition: formCondition(kindOf(world, kind), form), beganAt: at },
    },
  ),
  'final-state-set': characterEvent(
    { kind: id, declared: z.boolean() },
    {
      apply: (character, { kind, declared }) => withGauge(character, kind, { final: declared }),
      say({ kind, declared }, world) {
        const { final } = kindOf(world, kind)
        return declared
          ? said(`reaches the final state: ${final}`, 'grave')
          : said(`comes back from the final state (${final})`, 'good')
      },
      players: null,
      kind: () => 'insanity',
    },
  ),
}

export type GaugesEvent = EventIn<typeof GAUGES_EVENTS>

export const { eventsOf, ownEvents, isOwn } = eventReaders<GaugesEvent>(GAUGES_EVENTS)

function withGauge(
  { gauges }: GaugesCharacter,
  kind: string,
  changes: Partial<Gauge>,
): Partial<GaugesCharacter> {
  return { gauges: gauges.map((gauge) => (gauge.kind === kind ? { ...gauge, ...changes } : gauge)) }
}

/** The sum spelled out: "loses with Fair against Great (margin 2 + offence 3 − defence 1 = 4)" */
function opposed({
  opponent,
  resist,
  offence,
  defence,
  marks,
  penalty,
}: z.output<z.ZodObject<typeof contest>>): string {
  const margin = opponent - resist
  const sides = `with ${ladderWord(resist)}${penalty ? `, after a penalty of ${signed(penalty)},` : ''} against ${ladderWord(opponent)}`
  if (margin <= 0) return `holds firm ${sides}`
  const terms = `${offence ? ` + offence ${signed(offence)}` : ''}${defence ? ` − defence ${signed(defence)}` : ''}`
  return `loses ${sides} (margin ${margin}${terms && `${terms} ${marks > 0 ? `= ${marks}` : 'leaves nothing'}`})`
}
