import type { CommandOf } from '../../../../shared/commands'
import { refuse } from '../../../../shared/result'
import type { EnteredBond } from '../../../../shared/rulesets/bonds/commands'
import type { Agent, Bond } from '../../../../shared/rulesets/bonds/views'
import { agentOf, type BondsTurn } from '../state'
import { resist } from './dice'
import { targetOf, TEMPORARY_AT, unbroken } from './thresholds'

const D4 = [1, 2, 3, 4]

/** What a player spends for, and its chance after a roll that works. */
type Aim = [words: string, odds: (roll: number) => number]

/** Between 0 and CHA. */
export function moveBond(turn: BondsTurn, who: string, bond: Bond, by: number): void {
  const score = Math.max(0, Math.min(agentOf(turn, who).cha, bond.score + by))
  if (score !== bond.score)
    turn.emit({ type: 'bonds/bond-changed', who, bond: { ...bond, score }, was: bond.score })
}

/** Tells by how much the loss falls. */
export function project(turn: BondsTurn, who: string, points: number): number {
  const { sanity, breakingPoint } = agentOf(turn, who)
  const threats = [
    { aim: 'avoid temporary insanity', from: TEMPORARY_AT },
    { aim: 'avoid a disorder', from: Math.max(1, sanity - breakingPoint) },
  ].filter(({ from }) => points >= from)
  const aims = threats.map(({ aim, from }): Aim => [
    threats.length > 1 ? aim : 'stay sane',
    (roll) => Number(points - roll < from),
  ])
  return spend(turn, who, 'project', `a loss of ${points}`, aims)
}

/** Tells whether the insanity is held off. */
export function repress(turn: BondsTurn, who: string, what: string): boolean {
  const target = targetOf(agentOf(turn, who))
  return (
    spend(turn, who, 'repress', what, [['hold it off', () => target / 100]]) > 0 &&
    resist(turn, who, 'repress')
  )
}

/** Offers the player their bonds, and gives the roll if the spending worked, or else 0. */
function spend(turn: BondsTurn, who: string, to: 'project' | 'repress', hint: string, aims: Aim[]): number {
  const agent = agentOf(turn, who)
  const bonds = agent.willpower >= 2 ? unbroken(agent) : []
  const options = bonds.map((bond) => ({
    value: bond.number,
    label: `${bond.name} (${bond.score})`,
    inWords: bond.name,
    detail: stakes(agent, bond, aims),
  }))
  const chosen = turn.choose(who, `bonds/${to}`, options, hint)
  const bond = bonds.find(({ number }) => number === chosen)
  if (!bond) return 0
  const points = turn.roll(who, `bonds/${to}`, '1d4', `from Willpower and ${bond.name}`)
  const willpower = Math.max(0, agent.willpower - points)
  turn.emit({ type: 'bonds/spent', who, to, points: agent.willpower - willpower, willpower })
  if (willpower === 0) return 0
  moveBond(turn, who, bond, -points)
  return points
}

function stakes({ willpower }: Agent, { score }: Bond, aims: Aim[]): string {
  const chance = (of: (roll: number) => number): number =>
    Math.round(25 * D4.reduce((all, roll) => all + of(roll), 0))
  const breaks = chance((roll) => Number(roll < willpower && roll >= score))
  const drains = chance((roll) => Number(roll >= willpower))
  return [
    ...aims.map(([words, odds]) => `${chance((roll) => (roll < willpower ? odds(roll) : 0))}% to ${words}`),
    aims.length === 0 && 'stays sane either way',
    breaks > 0 && `${breaks}% to break it`,
    drains > 0 && `${drains}% to be left helpless`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** Adds a bond, or changes the one that has its `number`. */
export function enterBond(
  turn: BondsTurn,
  who: string,
  entered: EnteredBond & { number?: number },
  field: string,
): void {
  const { cha, bonds, bondsMade } = agentOf(turn, who)
  const { name, score = cha, teammate = false, number = bondsMade + 1 } = entered
  const old = bonds.find((bond) => bond.number === number)
  if (entered.number !== undefined && !old)
    refuse('no-bond', `The bond with ${name} is no longer on the sheet.`, field)
  if (score > cha)
    refuse('above-cha', `The bond with ${name} cannot be above CHA, which is ${cha}.`, `${field}.score`)
  if (old?.name === name && old.score === score && old.teammate === teammate) return
  turn.emit({
    type: 'bonds/bond-changed',
    who,
    bond: { number, name, score, teammate },
    was: old?.score ?? null,
  })
}

export function setBonds(turn: BondsTurn, { who, bonds }: CommandOf<'bonds/bonds'>): void {
  for (const bond of agentOf(turn, who).bonds)
    if (!bonds.some(({ number }) => number === bond.number))
      turn.emit({ type: 'bonds/bond-removed', who, bond })
  bonds.forEach((bond, place) => enterBond(turn, who, bond, `bonds.${place}`))
}
