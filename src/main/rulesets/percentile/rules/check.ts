import { upsert } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { parseLoss, sideRange, type Loss } from '../../../../shared/loss'
import { refuse } from '../../../../shared/result'
import type { PercentileThreat, Tome } from '../../../../shared/rulesets/percentile/horrors'
import { isAmong } from '../../../../shared/threat'
import { sameName } from '../../../../shared/words'
import { enterSession } from '../../../engine/clock'
import { eligible } from '../../../engine/party'
import { reviewSetLoss, rollSide, rollUnder, ruledLoss } from '../../../engine/rolling'
import type { EventOf } from '../events'
import { psycheOf, type PercentileTurn } from '../state'
import { suffer } from './insanity'
import { owe, repay } from './owing'
import { gainMythos, requireOutOfBout } from './points'
import { fumblesFrom, isHalved, leftToTake, suffers, targetOf } from './thresholds'

const BELIEVE = { type: 'percentile/believe' } as const

export function check(turn: PercentileTurn, { who, after, ...threat }: CommandOf<'percentile/check'>): void {
  const loss = parseLoss(threat.loss)
  const ids = eligible(turn, who, 'no-sanity', ({ name, percentile }) =>
    percentile ? null : `${name} has no Sanity score.`,
  )
  enterSession(turn, after)
  if (threat.tome) for (const id of ids) requireOutOfBout(turn, id)
  for (const id of ids) {
    if (threat.tome) read(turn, id, loss, threat.tome, threat)
    else face(turn, id, loss, threat)
  }
}

function face(turn: PercentileTurn, who: string, loss: Loss, threat: PercentileThreat): void {
  const before = psycheOf(turn, who)
  if (suffers(before, 'permanent')) return turn.emit({ type: 'percentile/spared', who, by: 'permanent' })
  if (suffers(before, 'bout')) {
    turn.emit({ type: 'percentile/spared', who, by: 'bout' })
    return owe(turn, who, threat)
  }
  repay(turn, who, threat)

  const { creature, mythos = false } = threat
  const rolled = rollLoss(turn, who, loss, threat.modifier)
  const left = leftToTake(before, creature, loss, turn.world.rules)
  const lost = lose(turn, who, soften(turn, who, 'habituation', rolled, Math.min(rolled, left)), mythos)
  if (lost === 0) return
  if (creature !== undefined) {
    const usedTo = upsert(
      before.usedTo,
      (each) => sameName(each.creature, creature),
      (old) => ({ creature: old?.creature ?? creature, points: (old?.points ?? 0) + lost }),
    )
    turn.emit({ type: 'percentile/habituated', who, usedTo })
  }
  if (mythos && before.unbeliever && suffers(psycheOf(turn, who), 'bout')) owe(turn, who, BELIEVE)
}

function rollLoss(turn: PercentileTurn, who: string, { success, failure }: Loss, modifier?: number): number {
  if (!success) return rollSide(turn, who, failure)
  const { sanity } = psycheOf(turn, who)
  const rolled = rollUnder(turn, who, 'check', targetOf(sanity, modifier))
  const fumbled = rolled.roll !== null && rolled.roll >= fumblesFrom(sanity)
  turn.emit({ type: 'percentile/checked', who, ...rolled, fumbled, ...(modifier ? { modifier } : {}) })
  reviewSetLoss(turn, who, 'percentile/checked', rolled.passed)
  return fumbled
    ? Math.max(0, sideRange(failure).most)
    : rollSide(turn, who, rolled.passed ? success : failure)
}

/** Hardening, the GM's word and Luck, and then the loss itself. Gives the points that it really took. */
function lose(turn: PercentileTurn, who: string, threatened: number, mythos: boolean): number {
  const psyche = psycheOf(turn, who)
  const hardened = isHalved(psyche, turn.world.rules) ? half(threatened) : threatened
  soften(turn, who, 'hardening', threatened, hardened)
  const points = spendLuck(turn, who, soften(turn, who, 'gm', hardened, ruledLoss(turn, who, hardened)))
  if (points === 0) turn.emit({ type: 'percentile/spared', who, by: 'no-loss' })
  else suffer(turn, who, points, mythos)
  return Math.min(points, psyche.sanity)
}

const half = (points: number): number => Math.floor(points / 2)

function soften(
  turn: PercentileTurn,
  who: string,
  by: EventOf<'percentile/softened'>['by'],
  from: number,
  to: number,
): number {
  if (to !== from) turn.emit({ type: 'percentile/softened', who, by, from, to })
  return to
}

function spendLuck(turn: PercentileTurn, who: string, points: number): number {
  const luck = psycheOf(turn, who).luck ?? 0
  const spent = 2 * points
  if (!turn.world.rules['percentile/luckHalves'] || points === 0 || luck < spent) return points
  const option = {
    value: 1,
    label: `spend ${spent}, to lose ${half(points)}`,
    inWords: 'spend Luck, to halve the loss',
    detail: `${luck - spent} Luck would be left.`,
  }
  if (turn.choose(who, 'percentile/luck', [option], `${points} Sanity to lose`) === null) return points
  turn.emit({ type: 'percentile/luck-spent', who, spent, luck: luck - spent })
  return half(points)
}

function read(
  turn: PercentileTurn,
  who: string,
  loss: Loss,
  tome: Tome,
  { study, cause, formerly, modifier }: PercentileThreat,
): void {
  const { mythos, unbeliever, tomes } = psycheOf(turn, who)
  const known = isAmong({ cause, formerly }, tomes)
  if (cause && !known) turn.emit({ type: 'percentile/tome-read', who, tome: cause })
  const gain = study && mythos < tome.rating ? tome.fullGain : tome.initialGain
  // There is only one first reading.
  gainMythos(turn, who, known && !study ? 0 : gain, 'tome')
  if (psycheOf(turn, who).sanity === 0) return
  if (unbeliever) turn.emit({ type: 'percentile/spared', who, by: 'disbelief' })
  else lose(turn, who, rollLoss(turn, who, loss, modifier), true)
}

export function checkReality(turn: PercentileTurn, command: CommandOf<'percentile/reality'>): void {
  for (const who of command.who) requireOutOfBout(turn, who)
  enterSession(turn)
  for (const who of command.who) {
    const rolled = rollUnder(turn, who, 'check', psycheOf(turn, who).sanity)
    turn.emit({ type: 'percentile/reality-checked', who, ...rolled })
    if (!rolled.passed) lose(turn, who, 1, false)
  }
}

export function believe(turn: PercentileTurn, command: CommandOf<'percentile/believe'>): void {
  for (const who of command.who)
    if (!requireOutOfBout(turn, who).unbeliever)
      refuse('believer', `${turn.character(who).name} already believes.`, 'who')
  for (const who of command.who) {
    repay(turn, who, BELIEVE)
    turn.emit({ type: 'percentile/believed', who })
    lose(turn, who, psycheOf(turn, who).mythos, true)
  }
}
