import { randomUUID } from 'node:crypto'
import type { AskAnswer, PendingAsk, PendingView } from '../../shared/api/pending'
import { groupBy } from '../../shared/collections'
import { refuse } from '../../shared/result'
import { DECLINED, type KnownRoll, type Roll } from '../../shared/rolls'
import type { Ask, EntryView, Outcome } from '../../shared/views'
import { signed } from '../../shared/words'
import { RULEBOOK } from '../campaign/rulebook'
import type { Entry } from '../campaign/timeline'
import { keyOf } from '../engine/roller'
import type { DiceSource } from '../engine/dice'
import type { CurrentCampaign } from '../storage/current-campaign'

/** All that an action has been given so far. */
interface Given {
  rolls: KnownRoll[]
  confirmed: boolean
  /** The characters whose players are asked for their own rolls, though the app rolls the rest. */
  onPhones: ReadonlySet<string>
}

type Run = (given: Given) => Outcome

interface Waiting {
  /** The request that began it, as JSON. */
  request: string
  run: Run
  given: Given
  /** The entry that it was begun after. */
  after: Entry | undefined
  view: PendingView
}

/** The one action that is waiting for rolls. It runs again with each answer, and any other play cancels it. */
export class PendingAction {
  /** `entry` is set when the action has been recorded. */
  onChange: (entry: EntryView | null) => void = () => {}
  private waiting: Waiting | null = null

  constructor(
    private readonly current: CurrentCampaign,
    private readonly dice: DiceSource,
  ) {}

  get view(): PendingView | null {
    return this.waiting?.view ?? null
  }

  /** Runs an action, and holds it if it asks for rolls. The same request again carries on where it stands. */
  begin(input: Omit<Given, 'onPhones'>, onPhones: Given['onPhones'], run: Run): Outcome {
    const given = { rolls: input.rolls, confirmed: input.confirmed, onPhones }
    const request = JSON.stringify(input)
    if (this.waiting?.request === request) return this.advance(this.waiting)
    const outcome = run(given)
    if (outcome.status !== 'asks') return outcome
    const view = { id: randomUUID(), asks: [], arrived: [], warning: null }
    this.hold({ request, run, given, after: this.current.campaign.timeline.latest, view }, outcome)
    return outcome
  }

  /** Whoever the GM answers for is asked no more on their phone, unless the table makes every roll. */
  answerAsGm(id: string, answers: AskAnswer[], confirmed: boolean): void {
    const { waiting } = this
    if (waiting?.view.id !== id) return
    const values = new Map(answers.map(({ ask, value }) => [ask, value]))
    const asks = waiting.view.asks.filter((ask) => values.has(ask.id))
    const rolls = asks.map((ask) => this.rollFor(ask, values.get(ask.id) ?? null))
    const onPhones = new Set(waiting.given.onPhones)
    for (const { who } of asks) onPhones.delete(who)
    this.advance(
      answered(waiting, asks, rolls, { onPhones, confirmed: confirmed || waiting.given.confirmed }),
    )
  }

  /** `ask` is one of `view.asks`. */
  answerAsPlayer(ask: PendingAsk, value: number | null): Roll {
    const waiting = this.waiting as Waiting
    const roll = this.rollFor(ask, value)
    const view = { ...waiting.view, arrived: [...waiting.view.arrived, { ask, value: roll.value }] }
    this.advance(answered({ ...waiting, view }, [ask], [roll]))
    return roll
  }

  cancel(id: string): void {
    if (this.view?.id === id) this.end(null)
  }

  /** To be called after every change to the campaign. */
  cancelIfOvertaken(): void {
    if (this.waiting && this.waiting.after !== this.current.ifOpen?.timeline.latest) this.end(null)
  }

  /** A refusal leaves all as it was. */
  private advance(next: Waiting): Outcome {
    const before = this.waiting
    // Its own record must not count as other play.
    this.waiting = null
    try {
      const outcome = next.run(next.given)
      if (outcome.status === 'done') this.end(outcome.entry)
      else this.hold(next, outcome)
      return outcome
    } catch (error) {
      this.waiting = before
      throw error
    }
  }

  private hold(waiting: Waiting, outcome: Exclude<Outcome, { status: 'done' }>): void {
    const { given, view } = waiting
    this.waiting =
      outcome.status === 'warning'
        ? { ...waiting, view: { ...view, warning: outcome.text } }
        : {
            ...waiting,
            given: { ...given, rolls: outcome.rolls },
            view: { ...view, asks: withIds(outcome.asks, view.asks), warning: null },
          }
    this.onChange(null)
  }

  private end(entry: EntryView | null): void {
    this.waiting = null
    this.onChange(entry)
  }

  private rollFor(ask: PendingAsk, value: KnownRoll['value']): Roll {
    const { who, name, dice, options } = ask
    if (value === null && !options) return { who, name, dice, ...this.dice(ask), by: 'app' }
    if (value !== null) requirePossible(ask, value)
    return { who, name, dice, value: value ?? DECLINED, by: 'table' }
  }
}

function answered(waiting: Waiting, asks: PendingAsk[], rolls: Roll[], more?: Partial<Given>): Waiting {
  const { given, view } = waiting
  return {
    ...waiting,
    given: { ...given, ...more, rolls: [...given.rolls, ...rolls] },
    view: { ...view, asks: view.asks.filter((ask) => !asks.includes(ask)) },
  }
}

function withIds(asks: Ask[], unanswered: PendingAsk[]): PendingAsk[] {
  const former = groupBy(unanswered, keyOf)
  return asks.map((ask) => ({
    ...ask,
    id: former.get(keyOf(ask))?.shift()?.id ?? randomUUID(),
    by: RULEBOOK.roll(ask.name).by,
  }))
}

function requirePossible(ask: PendingAsk, value: Roll['value']): void {
  const { id, dice, least, most, options, verdict } = ask
  if (options) {
    if (value !== DECLINED && !options.some((option) => option.value === value))
      refuse('impossible-answer', 'That is not one of the choices.', id)
  } else if (typeof value === 'number' ? value < least || value > most : !verdict) {
    refuse('impossible-answer', `${dice} rolls ${signed(least)} to ${signed(most)}, not ${value}.`, id)
  }
}
