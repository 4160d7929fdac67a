import { condition, type Condition } from '../../../shared/conditions'
import { effectOf } from '../../../shared/roll-tables'
import { MADNESS_NAMES, type Madness, type MadnessKind } from '../../../shared/rulesets/percentile/madness'
import { isInsane, runningAt } from './rules/thresholds'
import type { PercentileCharacter, PercentileWorld } from './state'

export const TOPIC = 'percentile/insanity'

const UNDERLYING = 'Prey to delusions. Any loss brings a bout.'
const HOLDING_ON = 'You seem yourself, but you are not sure of what you see.'
const BITES = 'a penalty die while insane.'

/** Anyone can see a bout. What lies beneath it must be revealed. */
const KINDS: Record<MadnessKind, Partial<Condition>> = {
  bout: { severity: 'temporary', secrecy: 'open', aside: 'a bout' },
  temporary: { severity: 'temporary', secrecy: 'secret', meaning: UNDERLYING, play: HOLDING_ON },
  indefinite: {
    severity: 'indefinite',
    secrecy: 'secret',
    meaning: UNDERLYING,
    play: HOLDING_ON,
    until: 'Until cured',
  },
  permanent: {
    severity: 'permanent',
    meaning: 'Sanity is 0: the character is the GM’s to play.',
    until: 'For good',
    aside: 'the GM’s to play',
  },
  phobia: {
    secrecy: 'secret',
    play: 'Keep away from it, and find reasons to.',
    prompts: ['Fear of cellars', 'Fear of still water', 'Fear of mirrors', 'Fear of being touched'],
    meaning: `A fear: ${BITES}`,
    until: 'Lasting',
  },
  mania: {
    secrecy: 'secret',
    play: 'Give in to it whenever you are under strain.',
    prompts: ['Counts everything', 'Locks every door twice', 'Hoards candles', 'Writes it all down'],
    meaning: `A compulsion: ${BITES}`,
    until: 'Lasting',
  },
}

/** A bout and the insanity beneath it are vetoed apart. */
export const vetoOf = (kind: MadnessKind): string => (kind === 'temporary' ? 'temporary-insanity' : kind)

export function madnessCondition({ id, kind, endsAt, effect, table, name }: Madness): Condition {
  const form = effect ? effectOf(effect) : undefined
  const own = name ?? form?.name
  return condition(id, own ?? MADNESS_NAMES[kind], form?.meaning ?? '', TOPIC, {
    ...KINDS[kind],
    veto: vetoOf(kind),
    kind: own ? MADNESS_NAMES[kind].toLowerCase() : null,
    effect: effect ?? null,
    table: table ?? null,
    endsAt,
  })
}

export function conditionsOf(
  { percentile: psyche }: PercentileCharacter,
  { clock }: PercentileWorld,
): Condition[] {
  if (!psyche) return []
  const running = runningAt(psyche, clock)
  const aside = isInsane(psyche) ? 'penalty die' : 'no penalty'
  return Object.keys(KINDS).flatMap((kind) =>
    running
      .filter((madness) => madness.kind === kind)
      .map(madnessCondition)
      .map((shown) => (shown.severity ? shown : { ...shown, aside })),
  )
}
