import { parseAward, type AwardPoints } from '../../shared/award'
import { makeSide, normalLoss, type Side } from '../../shared/loss'
import { refuse } from '../../shared/result'
import { effectOf, effectsIn, isVeiled, tableOf, tablesFrom } from '../../shared/roll-tables'
import { sum } from '../../shared/collections'
import { atModifier } from '../../shared/threat'
import { signed } from '../../shared/words'
import { requireUnveiled } from './tables'
import type { Turn } from './turn'
import type { World } from './world'

/** `roll` is null where the GM only said how it went. */
export interface Rolled {
  target: number
  passed: boolean
  roll: number | null
}

/** A d% that passes at or under its target. */
export function rollUnder(turn: Turn, who: string, name: string, target: number): Rolled {
  return {
    target,
    ...turn.test(who, name, '1d100', `at or under ${signed(target)}`, (roll) => roll <= target),
  }
}

/** "(77 against 41)". The GM's `modifier` is already in the target. */
export function against({ roll, target, modifier }: Omit<Rolled, 'passed'> & { modifier?: number }): string {
  return `(${roll === null ? '' : `${roll} `}against ${target}${atModifier(modifier)})`
}

/** The journal keeps the loss, not the stat block that it was read from. */
export function withNormalLoss<C extends { loss: string }>(command: C): C {
  return { ...command, loss: normalLoss(command.loss) }
}

/** The points after the GM has halved them, rounding down, or set them. */
export function ruledLoss(turn: Turn, who: string, points: number): number {
  const { loss = points } = turn.ruling(who)
  return loss === 'half' ? Math.floor(points / 2) : loss
}

/** A loss that the GM set was meant for the side of the check that applied then. `type` is the check's event. */
export function reviewSetLoss(turn: Turn, who: string, type: string, passed: boolean): void {
  const { loss, ...rest } = turn.ruling(who)
  const former = turn.setting.former?.find((event) => event.type === type && event.who === who)
  if (typeof loss === 'number' && former && 'passed' in former && former.passed !== passed)
    turn.rulings[who] = rest
}

/** The total of one side of a loss, or of any dice written like one. A negative total counts as 0. */
export function rollSide(turn: Turn, who: string, side: Side, name = 'loss'): number {
  const dice = side.filter(({ faces }) => faces !== null)
  const constant = sum(side, ({ sign, count, faces }) => (faces === null ? sign * count : 0))
  return Math.max(0, constant + rollDice(turn, who, name, dice, constant))
}

/** For 6−1d4 the roll is what the d4 shows, so nobody has to type a negative number. */
function rollDice(turn: Turn, who: string, name: string, dice: Side, constant: number): number {
  if (dice.length === 0) return 0
  if (dice.some(({ sign }) => sign > 0)) return turn.roll(who, name, makeSide(dice), '', constant)
  return -turn.roll(who, name, makeSide(dice.map((term) => ({ ...term, sign: 1 }))), `taken from ${constant}`)
}

export function withNormalAward<C extends { points: AwardPoints }>(command: C): C {
  const { points } = command
  return typeof points === 'number' ? command : { ...command, points: makeSide(parseAward(points)) }
}

/** What an award comes to for one character, before their maximum caps it. */
export function rollAward(turn: Turn, who: string, points: AwardPoints): number {
  return typeof points === 'number' ? points : rollSide(turn, who, parseAward(points), 'gain')
}

/** The GM's choice, or else a roll on the campaign's table; a veiled result is rolled again. */
export function rollEffect(turn: Turn, who: string, table: string): string {
  const chosen = turn.ruling(who).chosen?.[table]
  if (chosen) return chosen
  requireUnveiled(turn.world, table)
  const { dice, rows } = tableOf(table, turn.world.tables)
  let hint = ''
  for (;;) {
    const roll = turn.roll(who, table, dice, hint)
    const result = rows.find(([upTo]) => roll <= upTo)?.[1]
    if (typeof result === 'object') return rollEffect(turn, who, result.table)
    if (result && !isVeiled(result, turn.world.rules.veiled)) return result
    hint = `again: ${roll} is veiled`
  }
}

/** Refuses an effect that no roll on the table could give. */
export function requireEffect({ tables }: World, table: string, effect: string): void {
  if (!tablesFrom(table, tables).some((name) => effectsIn(name, tables).includes(effect)))
    refuse('wrong-table', `${effectOf(effect).name} is not a result on that table.`, 'effect')
}
