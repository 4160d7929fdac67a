import { definedIn } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import type { EnteredAgent } from '../../../../shared/rulesets/bonds/commands'
import type { Agent, Scores } from '../../../../shared/rulesets/bonds/views'
import type { EventOf } from '../events'
import { agentOf, type BondsTurn } from '../state'
import { enterBond, moveBond } from './bonds'
import { begin, endInsanities, vetoed } from './insanity'
import { breakingPointFor, fullSanity, maximumSanity } from './thresholds'

type Reason = EventOf<'bonds/sanity-changed'>['by']

/** At 0, however it is reached, the agent is permanently insane. The GM's veto leaves them a last point. */
export function setSanity(turn: BondsTurn, who: string, wanted: number, by: Reason): void {
  const agent = agentOf(turn, who)
  const spared = wanted <= 0 && maximumSanity(agent) > 0 && vetoed(turn, who, 'permanent')
  const sanity = Math.max(spared ? 1 : 0, wanted)
  if (sanity === agent.sanity) return
  turn.emit({ type: 'bonds/sanity-changed', who, by, change: sanity - agent.sanity, sanity })
  if (agent.sanity === 0) endInsanities(turn, who, 'gm', ({ kind }) => kind === 'permanent')
  if (sanity > 0) return
  endInsanities(turn, who, 'permanent', ({ kind }) => kind !== 'disorder')
  begin(turn, who, { kind: 'permanent' })
}

/** Never lowers Sanity that is past the `cap` already. */
export function gainSanity(turn: BondsTurn, who: string, points: number, cap: number, by: Reason): void {
  const { sanity } = agentOf(turn, who)
  if (sanity < cap) setSanity(turn, who, Math.min(cap, sanity + points), by)
}

/** Records those that differ. */
export function setScores(turn: BondsTurn, who: string, given: EventOf<'bonds/scores-set'>['scores']): void {
  const agent = agentOf(turn, who)
  const changed = Object.entries(given).filter(([key, value]) => value !== agent[key as keyof Agent])
  if (changed.length > 0) turn.emit({ type: 'bonds/scores-set', who, scores: Object.fromEntries(changed) })
}

/** Fills in what was left out, and holds Sanity and Willpower to their limits. */
function scoresFrom(entered: Pick<Scores, 'pow' | 'cha'> & Partial<Scores>): Scores {
  const { pow, cha, unnatural = 0, violence = 0, helplessness = 0 } = entered
  const sanity = Math.min(entered.sanity ?? fullSanity({ pow, unnatural }), maximumSanity({ unnatural }))
  const willpower = Math.min(entered.willpower ?? pow, pow)
  const { breakingPoint = breakingPointFor({ sanity, pow }) } = entered
  return { pow, cha, unnatural, sanity, willpower, breakingPoint, violence, helplessness }
}

export function enterAgent(turn: BondsTurn, who: string, entered: EnteredAgent, at: string): void {
  const { bonds = [], motivations = [], disorders = [] } = entered
  const scores = scoresFrom(entered)
  turn.emit({ type: 'bonds/entered', who, scores })
  bonds.forEach((bond, place) => enterBond(turn, who, bond, `${at}bonds.${place}`))
  if (motivations.length > 0) turn.emit({ type: 'bonds/motivations-set', who, motivations })
  for (const name of disorders) begin(turn, who, { kind: 'disorder', name }, true)
  if (scores.sanity === 0) begin(turn, who, { kind: 'permanent' })
}

export function correct(turn: BondsTurn, { type, who, ...fields }: CommandOf<'bonds/scores'>): void {
  const given = definedIn(fields)
  const { name, agent } = turn.character(who)
  const { pow = agent?.pow, cha = agent?.cha } = given
  if (pow === undefined || cha === undefined)
    refuse('no-sanity', `${name} needs both POW and CHA: give them under “Scores…”.`, pow ? 'cha' : 'pow')
  if (!agent) return enterAgent(turn, who, { ...given, pow, cha }, '')

  // A POW that is put right before anything has happened takes with it all that was worked out from it.
  const { unnatural, violence, helplessness } = agent
  const untouched =
    agent.sanity === fullSanity(agent) &&
    agent.willpower === agent.pow &&
    agent.breakingPoint === breakingPointFor(agent)
  const afresh = untouched && pow !== agent.pow
  const kept = afresh ? { unnatural, violence, helplessness } : agent
  const { sanity, ...scores } = scoresFrom({ ...kept, ...given, pow, cha })
  if ((given.sanity ?? 0) > sanity)
    refuse('above-maximum', `Sanity cannot be above ${sanity}, which is 99 less Unnatural.`, 'sanity')
  if ((given.willpower ?? 0) > pow)
    refuse('above-pow', `Willpower cannot be above POW, which is ${pow}.`, 'willpower')
  setScores(turn, who, afresh ? { ...scores, starting: sanity } : scores)
  setSanity(turn, who, sanity, 'gm')
  for (const bond of agent.bonds) moveBond(turn, who, bond, 0)
}

/** The cut to the new maximum is no loss, so it tests nothing. */
export function learn(turn: BondsTurn, { who, unnatural }: CommandOf<'bonds/lore'>): void {
  setScores(turn, who, { unnatural })
  const agent = agentOf(turn, who)
  if (agent.sanity > maximumSanity(agent)) setSanity(turn, who, maximumSanity(agent), 'maximum')
}

export function setMotivations(turn: BondsTurn, { who, motivations }: CommandOf<'bonds/motivations'>): void {
  if (JSON.stringify(motivations) !== JSON.stringify(agentOf(turn, who).motivations))
    turn.emit({ type: 'bonds/motivations-set', who, motivations })
}
