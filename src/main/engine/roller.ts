import { groupBy } from '../../shared/collections'
import { refuse } from '../../shared/result'
import { DECLINED, type ChoiceOption, type KnownRoll, type Roll, type RollValue } from '../../shared/rolls'
import { signed } from '../../shared/words'
import { rangeOf, type DiceSource, type RollRequest } from './dice'
import type { RollKind } from './rules'

export interface Wanted extends RollRequest {
  /** The GM may say passed or failed in place of a number. */
  verdict: boolean
  hint: string
  /** What the rules add to the dice. */
  plus: number
  kind: RollKind
  /** Only for a choice. */
  options?: ChoiceOption[]
}

export const keyOf = ({ who, name, dice }: RollRequest): string => `${name} ${dice} ${who}`

/**
 * The dice of one action: rolls that are already known, and a source for the rest.
 * When the table rolls, the rules run on with throwaway dice, to gather the next roll of every character at once.
 */
export class Roller {
  readonly rolls: Roll[] = []
  readonly wanted: Wanted[] = []
  /** The choices that were reached, by their place in `rolls`. */
  readonly choices = new Map<number, Wanted>()
  private readonly unused: Map<string, KnownRoll[]>
  private readonly waiting = new Set<string>()

  constructor(
    private readonly source: DiceSource,
    private readonly known: readonly KnownRoll[] = [],
    private readonly tableRolls = false,
    /** Characters whose players make their own rolls, even where the app makes the rest. */
    private readonly onPhones: ReadonlySet<string> = new Set(),
  ) {
    this.unused = groupBy(known, keyOf)
  }

  /** All that is known so far, to be handed back with the table's answers. */
  get gathered(): KnownRoll[] {
    return [...this.rolls, ...[...this.unused.values()].flat()]
  }

  roll(request: Wanted): RollValue {
    const { who, name, dice, kind, options } = request
    const fresh = (): ReturnType<DiceSource> => (options ? { value: DECLINED } : this.source(request))
    if (this.waiting.has(who)) return fresh().value

    const known = this.unused.get(keyOf(request))?.shift()
    const asked =
      kind.by === 'player' ? this.tableRolls || this.onPhones.has(who) : this.tableRolls && !options
    if (!known && asked) {
      this.wanted.push(request)
      if (!kind.inPassing) this.waiting.add(who)
      return fresh().value
    }

    const roll: Roll =
      known && known.value !== null
        ? { ...known, value: this.verified(known, known.value, request) }
        : { who, name, dice, ...fresh(), by: 'app' }
    if (options) this.choices.set(this.rolls.length, request)
    this.rolls.push(roll)
    return roll.value
  }

  private verified(roll: KnownRoll, value: RollValue, request: Wanted): RollValue {
    const { dice, verdict, kind, options } = request
    if (options) return stillOffered(value, request)
    const { least, most } = rangeOf(dice)
    if (typeof value === 'number' ? value >= least && value <= most : verdict) return value
    const given = typeof value === 'number' ? signed(value) : `“${value}”`
    const message = `${kind.label}: ${dice} rolls ${signed(least)} to ${signed(most)}, not ${given}.`
    return refuse('impossible-roll', message, `rolls.${this.known.indexOf(roll)}`)
  }
}

/** The dice of an action that is played again: each roll as it was, and from `rest` any that it did not need then. */
export class ReplayRoller {
  readonly rolls: Roll[] = []
  private readonly unused: Map<string, Roll[]>

  constructor(
    recorded: readonly Roll[],
    private readonly rest: Roller,
  ) {
    this.unused = groupBy(recorded, keyOf)
  }

  roll(request: Wanted): RollValue {
    const old = this.unused.get(keyOf(request))?.shift()
    const same = old && request.options ? { ...old, value: stillOffered(old.value, request) } : old
    const value = same?.value ?? this.rest.roll(request)
    this.rolls.push(...(same ? [same] : this.rest.rolls.slice(-1)))
    return value
  }
}

/** A choice that can no longer be made is declined. */
function stillOffered(value: RollValue, { options = [] }: Wanted): RollValue {
  return options.some((option) => option.value === value) ? value : DECLINED
}
