import type { CommandOf } from '../../../../shared/commands'
import { parseLoss, sideRange, type Loss } from '../../../../shared/loss'
import { refuse } from '../../../../shared/result'
import type { Degree } from '../../../../shared/rulesets/bonds/pursuits'
import {
  MARKS_TO_ADAPT,
  NO_SOURCE,
  type Adaptable,
  type Source,
} from '../../../../shared/rulesets/bonds/sources'
import { enterSession } from '../../../engine/clock'
import { eligible } from '../../../engine/party'
import { reviewSetLoss, rollSide, ruledLoss } from '../../../engine/rolling'
import { agentOf, notAnAgent, type BondsTurn } from '../state'
import { moveBond, project, repress } from './bonds'
import { rollCheck } from './dice'
import { goInsane, testBreakingPoint } from './insanity'
import { learn, setSanity, setScores } from './scores'
import { cutBy, foregone, insanitiesOf, isAdapted, passes, targetOf, TEMPORARY_AT } from './thresholds'

/** From a loss of this much, the result reminds the GM of the agent's disorders. */
const REMINDER_AT = 2

type Horror = Loss & { source: Source; modifier?: number }

export function check(turn: BondsTurn, command: CommandOf<'bonds/check'>): void {
  const loss = parseLoss(command.loss)
  const source = command.source ?? refuse('no-source', NO_SOURCE, 'source')
  const agents = eligible(turn, command.who, 'no-sanity', notAnAgent)
  enterSession(turn, command.after)
  for (const who of agents) {
    face(turn, who, { ...loss, source, modifier: command.modifier })
    cutMaximum(turn, who, command)
  }
}

function cutMaximum(turn: BondsTurn, who: string, command: CommandOf<'bonds/check'>): void {
  const agent = agentOf(turn, who)
  const cut = cutBy(command, agent)
  if (cut === 0 || agent.sanity === 0) return
  if (command.cause) turn.emit({ type: 'bonds/tome-read', who, tome: command.cause })
  learn(turn, { type: 'bonds/lore', who, unnatural: agent.unnatural + cut })
}

function face(turn: BondsTurn, who: string, horror: Horror): void {
  if (agentOf(turn, who).sanity === 0) return turn.emit({ type: 'bonds/spared', who, by: 'permanent' })
  const rolled = rollLoss(turn, who, horror)
  const ruled = ruledLoss(turn, who, rolled)
  if (ruled !== rolled) turn.emit({ type: 'bonds/overruled', who, from: rolled, to: ruled })
  const points = ruled > 0 ? ruled - project(turn, who, ruled) : 0
  if (points > 0) suffer(turn, who, points, horror.source)
  else turn.emit({ type: 'bonds/spared', who, by: 'no-loss' })
}

function rollLoss(turn: BondsTurn, who: string, horror: Horror): number {
  const { success, failure } = horror
  if (!success) return rollSide(turn, who, failure)
  const degree = degreeOfCheck(turn, who, horror)
  reviewSetLoss(turn, who, 'bonds/checked', passes(degree))
  if (degree === 'critical') return Math.max(0, sideRange(success).least)
  if (degree === 'fumble') return Math.max(0, sideRange(failure).most)
  return rollSide(turn, who, passes(degree) ? success : failure)
}

function degreeOfCheck(turn: BondsTurn, who: string, { source, modifier }: Horror): Degree {
  const agent = agentOf(turn, who)
  const degree = foregone(agent, source)
  if (degree) turn.emit({ type: 'bonds/foregone', who, passed: passes(degree) })
  return degree ?? rollCheck(turn, who, targetOf(agent, modifier), modifier)
}

function suffer(turn: BondsTurn, who: string, points: number, source: Source): void {
  const before = agentOf(turn, who)
  setSanity(turn, who, before.sanity - points, 'horror')
  if (agentOf(turn, who).sanity === 0) return
  const insane = points >= TEMPORARY_AT && !repress(turn, who, 'temporary insanity') && goInsane(turn, who)
  const disordered = testBreakingPoint(turn, who, source)
  if (source !== 'unnatural' && !isAdapted(before, source)) mark(turn, who, source, insane || disordered)
  const disorders = insanitiesOf(before, 'disorder')
  if (points >= REMINDER_AT && disorders.length > 0) turn.emit({ type: 'bonds/reminded', who, disorders })
}

function mark(turn: BondsTurn, who: string, source: Adaptable, wiped: boolean): void {
  const agent = agentOf(turn, who)
  const marks = wiped ? 0 : agent[source] + 1
  if (marks !== agent[source]) turn.emit({ type: 'bonds/marked', who, source, marks })
  if (marks < MARKS_TO_ADAPT) return
  const cost = turn.roll(
    who,
    'bonds/adapt',
    '1d6',
    source === 'violence' ? 'from CHA and every bond' : 'from POW',
  )
  if (source === 'violence') {
    setScores(turn, who, { cha: Math.max(1, agent.cha - cost) })
    for (const bond of agent.bonds) moveBond(turn, who, bond, -cost)
  } else {
    const pow = Math.max(1, agent.pow - cost)
    setScores(turn, who, { pow, willpower: Math.min(pow, agent.willpower) })
  }
}
