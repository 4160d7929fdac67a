import type { Ruling } from '../../shared/amendments'
import { CHOICE, type ChoiceOption, type RollValue } from '../../shared/rolls'
import type { Timeline } from '../campaign/timeline'
import type { CoreEvent } from './core-events'
import type { Roller, Wanted } from './roller'
import type { GameEvent } from './events'
import type { Rulebook } from './rulebook'
import { draftOf, requireCharacter, type CharacterIn, type Draft, type World } from './world'

type Untimed<Event> = Event extends unknown ? Omit<Event, 'at'> : never

export interface Setting<W extends World = World> {
  /** The actions before it. */
  timeline: Timeline<W>
  /** The entry that this action will be. All ids that it makes begin with it, so none is ever used twice. */
  entry: number
  roller: Pick<Roller, 'roll'>
  /** By character. */
  rulings: Readonly<Record<string, Ruling>>
  /** The events of the result that this takes the place of. */
  former?: readonly GameEvent[]
}

/** One action under way. A rule reads the world, rolls, and emits events, which take effect at once. */
export class Turn<W extends World = World, E extends GameEvent = never> {
  readonly events: GameEvent[] = []
  /** Those of the setting's that still hold. */
  readonly rulings: Record<string, Ruling>
  private readonly draft: Draft<W>
  private readonly made = new Map<string, number>()

  constructor(
    world: W,
    readonly setting: Setting<W>,
  ) {
    this.draft = draftOf(world)
    this.rulings = { ...setting.rulings }
  }

  get rulebook(): Rulebook {
    return this.setting.timeline.rulebook
  }

  get world(): W {
    return this.draft
  }

  emit(untimed: Untimed<E | CoreEvent>): void {
    const event = { ...untimed, at: this.draft.clock } as GameEvent
    this.events.push(event)
    this.rulebook.evolve(this.draft, event)
  }

  moveClockTo(clock: number): void {
    this.draft.clock = clock
  }

  character(id: string, field = 'who'): CharacterIn<W> {
    return requireCharacter(this.draft, id, field)
  }

  ruling(who: string): Ruling {
    return this.rulings[who] ?? {}
  }

  vetoes(who: string, insanity: string): boolean {
    return this.ruling(who).vetoed?.includes(insanity) ?? false
  }

  /** Counted by `stem`, so that an id survives an amendment to another part of the action. */
  newId(stem: string): string {
    const nth = this.made.get(stem) ?? 0
    this.made.set(stem, nth + 1)
    return `${this.setting.entry}${stem}${nth}`
  }

  roll(who: string, name: string, dice: string, hint = '', plus = 0): number {
    return Number(this.ask({ who, name, dice, verdict: false, hint, plus }))
  }

  /** A roll that passes or fails. */
  test(
    who: string,
    name: string,
    dice: string,
    hint: string,
    passes: (roll: number) => boolean,
    plus = 0,
  ): { passed: boolean; roll: number | null } {
    const roll = this.ask({ who, name, dice, verdict: true, hint, plus })
    return typeof roll === 'number'
      ? { passed: passes(roll), roll }
      : { passed: roll === 'passed', roll: null }
  }

  /** The value of the option taken, or null. Unanswered, it is declined, and the result then offers it. */
  choose(who: string, name: string, options: ChoiceOption[], hint = ''): number | null {
    if (options.length === 0) return null
    return Number(this.ask({ who, name, dice: CHOICE, verdict: false, hint, plus: 0, options })) || null
  }

  private ask(request: Omit<Wanted, 'kind'>): RollValue {
    return this.setting.roller.roll({ ...request, kind: this.rulebook.roll(request.name) })
  }
}
