import { lookUp } from '../../../../shared/collections'
import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import { AGENT_LIMITS, type HomePursuit } from '../../../../shared/rulesets/bonds/commands'
import { DEGREES, PURSUITS, type Amount } from '../../../../shared/rulesets/bonds/pursuits'
import type { Bond } from '../../../../shared/rulesets/bonds/views'
import { formOf } from '../conditions'
import { agentOf, type BondsTurn } from '../state'
import { enterBond, moveBond } from './bonds'
import { chooseAmong, rollCheck } from './dice'
import { endInsanity, testBreakingPoint } from './insanity'
import { recovering } from './recovery'
import { gainSanity, setSanity } from './scores'
import { fullSanity, insanitiesOf, passes, targetOf, unbroken } from './thresholds'

/** The whole form is checked before any die is rolled. */
export function homeScene(turn: BondsTurn, { who, pursuits }: CommandOf<'bonds/home'>): void {
  const scenes = recovering(turn, who).map((id) => {
    const chosen =
      lookUp(pursuits, id) ??
      refuse('no-pursuit', `${turn.character(id).name} needs a pursuit.`, `pursuits.${id}.pursuit`)
    return { id, chosen, bond: bondFor(turn, id, chosen) }
  })
  for (const { id, chosen, bond } of scenes) pursue(turn, id, chosen, bond)
}

function bondFor(turn: BondsTurn, who: string, { pursuit, bond }: HomePursuit): Bond | undefined {
  const { name } = turn.character(who)
  const agent = agentOf(turn, who)
  const bonds = unbroken(agent)
  const fault = (field: string, message: string): never =>
    refuse('no-bond', message, `pursuits.${who}.${field}`)
  if (pursuit === 'new-bond' && agent.bonds.length >= AGENT_LIMITS.bonds)
    fault('pursuit', `An agent can have at most ${AGENT_LIMITS.bonds} bonds.`)
  if (bonds.length > 0)
    return (
      bonds.find(({ number }) => number === bond) ?? fault('bond', `Choose one of ${name}’s unbroken bonds.`)
    )
  return pursuit === 'responsibilities'
    ? fault('pursuit', `${name} has no bond left to be responsible to.`)
    : undefined
}

function pursue(turn: BondsTurn, who: string, { pursuit, name }: HomePursuit, bond: Bond | undefined): void {
  const before = agentOf(turn, who)
  const { against, sanity, bond: price, heals } = PURSUITS[pursuit]
  turn.emit({ type: 'bonds/pursued', who, pursuit })
  const target = against === 'sanity' ? targetOf(before) : against === 'cha' ? 5 * before.cha : against
  const degree = target === null ? 'success' : rollCheck(turn, who, target)
  const rolled = (amounts: readonly Amount[]): number =>
    rollAmount(turn, who, amounts[DEGREES.indexOf(degree)] ?? 0)

  changeSanity(turn, who, rolled(sanity))
  const made = price === 'pays-if-made' && passes(degree)
  if (made)
    enterBond(turn, who, { name: name || 'Someone new', score: Math.ceil(before.cha / 2) }, 'pursuits')
  const rose = agentOf(turn, who).sanity > before.sanity
  const pays = price === 'pays' || made || (price === 'pays-if-sanity-rose' && rose)
  if (bond) moveBond(turn, who, bond, typeof price === 'string' ? -Number(pays) : rolled(price))

  if (!heals || degree !== 'critical') return
  const healed = chooseAmong(turn, who, 'bonds/remission', insanitiesOf(before, 'disorder'), (each) => ({
    label: formOf(each).name,
    condition: each.id,
  }))
  if (healed) endInsanity(turn, who, healed.id, 'therapy')
}

function rollAmount(turn: BondsTurn, who: string, amount: Amount): number {
  if (typeof amount === 'number') return amount
  if (amount === '-1d4') return -turn.roll(who, 'bonds/effect', '1d4', 'lost')
  return amount === '1d6-3'
    ? turn.roll(who, 'bonds/effect', '1d6', '', -3) - 3
    : turn.roll(who, 'bonds/effect', amount, 'gained')
}

function changeSanity(turn: BondsTurn, who: string, points: number): void {
  const agent = agentOf(turn, who)
  if (points >= 0) return gainSanity(turn, who, points, fullSanity(agent), 'home')
  setSanity(turn, who, agent.sanity + points, 'home')
  if (agentOf(turn, who).sanity > 0) testBreakingPoint(turn, who, 'helplessness')
}
