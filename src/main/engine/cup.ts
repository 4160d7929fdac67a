import { groupBy } from '../../shared/collections'
import { refuse } from '../../shared/result'
import { ROLL_LABELS, type KnownRoll, type Roll, type RollName, type RollValue } from '../../shared/rolls'
import { signed } from '../../shared/words'
import { rangeOf, type DiceSource, type RollRequest } from './dice'

export interface Wanted extends RollRequest {
  /** The GM may say passed or failed in place of a number. */
  verdict: boolean
  hint: string
  /** What the rules add to the dice. */
  plus: number
}

/** These never decide which roll comes next, so the table is asked for them together with it. */
const IN_PASSING: readonly RollName[] = ['duration', 'months', 'opponent']

const keyOf = ({ who, name, dice }: RollRequest): string => `${name} ${dice} ${who}`

/**
 * The dice of one action: rolls that are already known, and a source for the rest.
 * When the table rolls, the rules run on with throwaway dice, to gather the next roll of every character at once.
 */
export class Cup {
  readonly rolls: Roll[] = []
  readonly wanted: Wanted[] = []
  private readonly unused: Map<string, KnownRoll[]>
  private readonly waiting = new Set<string>()

  constructor(
    private readonly source: DiceSource,
    private readonly known: readonly KnownRoll[] = [],
    private readonly tableRolls = false,
  ) {
    this.unused = groupBy(known, keyOf)
  }

  /** All that is known so far, to be handed back with the table's answers. */
  get gathered(): KnownRoll[] {
    return [...this.rolls, ...[...this.unused.values()].flat()]
  }

  roll(request: Wanted): RollValue {
    const { who, name, dice } = request
    if (this.waiting.has(who)) return this.source(request).value

    const known = this.unused.get(keyOf(request))?.shift()
    if (!known && this.tableRolls) {
      this.wanted.push(request)
      if (!IN_PASSING.includes(name)) this.waiting.add(who)
      return this.source(request).value
    }

    const roll: Roll =
      known && known.value !== null
        ? { ...known, value: this.verified(known, known.value, request) }
        : { who, name, dice, ...this.source(request), by: 'app' }
    this.rolls.push(roll)
    return roll.value
  }

  private verified(roll: KnownRoll, value: RollValue, { dice, verdict }: Wanted): RollValue {
    const { least, most } = rangeOf(dice)
    if (typeof value === 'number' ? value >= least && value <= most : verdict) return value
    const given = typeof value === 'number' ? signed(value) : `“${value}”`
    const message = `${ROLL_LABELS[roll.name]}: ${dice} rolls ${signed(least)} to ${signed(most)}, not ${given}.`
    return refuse('impossible-roll', message, `rolls.${this.known.indexOf(roll)}`)
  }
}

/** The dice of an action that is played again: each roll as it was, and from `rest` any that it did not need then. */
export class SameDice {
  readonly rolls: Roll[] = []
  private readonly unused: Map<string, Roll[]>

  constructor(
    recorded: readonly Roll[],
    private readonly rest: Cup,
  ) {
    this.unused = groupBy(recorded, keyOf)
  }

  roll(request: Wanted): RollValue {
    const same = this.unused.get(keyOf(request))?.shift()
    const value = same?.value ?? this.rest.roll(request)
    this.rolls.push(...(same ? [same] : this.rest.rolls.slice(-1)))
    return value
  }
}
