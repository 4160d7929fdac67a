import type { Ruling } from '../../shared/amendments'
import { refuse } from '../../shared/result'
import type { RollName } from '../../shared/rolls'
import { hasMind, type Minded } from '../rulesets/d20/state'
import type { Cup } from './cup'
import type { GameEvent } from './events'
import { draftOf, evolve, type Draft } from './evolve'
import { requireCharacter, type Character, type World } from './world'

type Untimed<Event> = Event extends unknown ? Omit<Event, 'at'> : never

export interface Setting {
  /** The entry that this action will be. All ids that it makes begin with it, so none is ever used twice. */
  entry: number
  cup: Pick<Cup, 'roll'>
  /** By character. */
  rulings: Readonly<Record<string, Ruling>>
  /** The events of the result that this takes the place of. */
  former?: readonly GameEvent[]
  /** What a past loss cost a character, for atonement. */
  pastLoss: (who: string, id: string) => number | undefined
}

/** One action under way. A rule reads the world, rolls, and emits events, which take effect at once. */
export class Turn {
  readonly events: GameEvent[] = []
  /** Those of the setting's that still hold. */
  readonly rulings: Record<string, Ruling>
  private readonly draft: Draft
  private readonly made = new Map<string, number>()

  constructor(
    world: World,
    readonly setting: Setting,
  ) {
    this.draft = draftOf(world)
    this.rulings = { ...setting.rulings }
  }

  get world(): World {
    return this.draft
  }

  emit(untimed: Untimed<GameEvent>): void {
    const event = { ...untimed, at: this.draft.clock }
    this.events.push(event)
    evolve(this.draft, event)
  }

  moveClockTo(clock: number): void {
    this.draft.clock = clock
  }

  character(id: string, field = 'who'): Character {
    return requireCharacter(this.draft, id, field)
  }

  minded(id: string, field = 'who'): Minded {
    const character = this.character(id, field)
    return hasMind(character)
      ? character
      : refuse('no-sanity', `${character.name} has no Sanity score.`, field)
  }

  ruling(who: string): Ruling {
    return this.rulings[who] ?? {}
  }

  /** Counted by `stem`, so that an id survives an amendment to another part of the action. */
  newId(stem: string): string {
    const nth = this.made.get(stem) ?? 0
    this.made.set(stem, nth + 1)
    return `${this.setting.entry}${stem}${nth}`
  }

  roll(who: string, name: RollName, dice: string, hint = '', plus = 0): number {
    return Number(this.setting.cup.roll({ who, name, dice, verdict: false, hint, plus }))
  }

  /** A roll that passes or fails. */
  test(
    who: string,
    name: RollName,
    dice: string,
    hint: string,
    passes: (roll: number) => boolean,
    plus = 0,
  ): { passed: boolean; roll: number | null } {
    const roll = this.setting.cup.roll({ who, name, dice, verdict: true, hint, plus })
    return typeof roll === 'number'
      ? { passed: passes(roll), roll }
      : { passed: roll === 'passed', roll: null }
  }
}
