import type { ChoiceOption } from '../../../../shared/rolls'
import type { Degree } from '../../../../shared/rulesets/bonds/pursuits'
import { rollUnder } from '../../../engine/rolling'
import type { EventOf } from '../events'
import { agentOf, type BondsTurn } from '../state'
import { degreeOf, passes, targetOf } from './thresholds'

/** A d% with criticals and fumbles. */
export function rollCheck(turn: BondsTurn, who: string, target: number, modifier?: number): Degree {
  const { passed, roll } = turn.test(who, 'check', '1d100', `at or under ${target}`, (roll) =>
    passes(degreeOf(roll, target)),
  )
  const degree = roll === null ? (passed ? 'success' : 'failure') : degreeOf(roll, target)
  turn.emit({ type: 'bonds/checked', who, target, roll, passed, degree, ...(modifier ? { modifier } : {}) })
  return degree
}

const ROLLS = { repress: 'bonds/resist', episode: 'bonds/episode', sleep: 'bonds/sleep' }

/** A plain roll against Sanity. */
export function resist(turn: BondsTurn, who: string, what: EventOf<'bonds/resisted'>['what']): boolean {
  const result = rollUnder(turn, who, ROLLS[what], targetOf(agentOf(turn, who)))
  turn.emit({ type: 'bonds/resisted', who, what, ...result })
  return result.passed
}

/** One of some items, or none. It is recorded by its place among them. */
export function chooseAmong<Item>(
  turn: BondsTurn,
  who: string,
  name: string,
  items: readonly Item[],
  optionOf: (item: Item) => Pick<ChoiceOption, 'label' | 'condition'> | null,
): Item | undefined {
  const options = items.flatMap((item, place) => {
    const option = optionOf(item)
    return option ? { ...option, value: place + 1, detail: '' } : []
  })
  return items[(turn.choose(who, name, options) ?? 0) - 1]
}
