import type { CommandOf } from '../../../../shared/commands'
import { HOUR } from '../../../../shared/time'
import { passTime } from '../../../engine/clock'
import { eligible } from '../../../engine/party'
import { rollAward } from '../../../engine/rolling'
import { agentOf, notAnAgent, saneAgent, type BondsTurn } from '../state'
import { resist } from './dice'
import { gainSanity } from './scores'
import { maximumSanity } from './thresholds'

const NIGHT = 8 * HOUR

/** Passes over those who are not agents, and refuses if any is permanently insane. */
export function recovering(turn: BondsTurn, who: string[]): string[] {
  const agents = eligible(turn, who, 'no-sanity', notAnAgent)
  for (const id of agents) saneAgent(turn, id)
  return agents
}

export function sleep(turn: BondsTurn, command: CommandOf<'bonds/sleep'>): void {
  const agents = recovering(turn, command.who)
  passTime(turn, NIGHT)
  for (const who of agents) {
    if (command.restless?.includes(who) && !resist(turn, who, 'sleep')) continue
    turn.emit({ type: 'bonds/slept', who })
    regainWillpower(turn, who, turn.roll(who, 'gain', '1d6', 'Willpower'))
    setExhausted(turn, who, false)
  }
}

export function motivate(turn: BondsTurn, command: CommandOf<'bonds/motivate'>): void {
  for (const who of recovering(turn, command.who)) regainWillpower(turn, who, 1)
}

export function exhaust(turn: BondsTurn, command: CommandOf<'bonds/exhaust'>): void {
  for (const who of eligible(turn, command.who, 'no-sanity', notAnAgent))
    setExhausted(turn, who, command.exhausted)
}

export function award(turn: BondsTurn, command: CommandOf<'bonds/award'>): void {
  for (const who of recovering(turn, command.who))
    gainSanity(turn, who, rollAward(turn, who, command.points), maximumSanity(agentOf(turn, who)), 'award')
}

function regainWillpower(turn: BondsTurn, who: string, most: number): void {
  const { pow, willpower } = agentOf(turn, who)
  const points = Math.min(most, pow - willpower)
  if (points > 0) turn.emit({ type: 'bonds/willpower-regained', who, points, willpower: willpower + points })
}

function setExhausted(turn: BondsTurn, who: string, exhausted: boolean): void {
  if (agentOf(turn, who).exhausted !== exhausted) turn.emit({ type: 'bonds/exhaustion-set', who, exhausted })
}
