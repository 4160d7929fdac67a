import type { CommandInput } from '../../shared/commands'
import type { Slot } from '../../shared/plans'
import type { Campaign } from '../campaign/campaign'
import type { World } from '../engine/world'
import type { TypedLoss } from './notation'

/** A ruleset's part of the command bar. */
export interface BarRules<W extends World = World> {
  /** What a typed loss means, in a ruleset that has losses. The words that it leaves in `rest` become the cause. */
  loss?: (typed: TypedLoss) => Sense
  /** Whatever else can be said, besides time and horrors. `alone` is whether the campaign has no other ruleset. */
  phrases(campaign: Campaign<W>, alone: boolean): Phrase[]
  /** Verbs that a campaign which does not use it still answers, to say what is lacking. */
  unused?(campaign: Campaign<W>): Phrase[]
}

/** Something that can be said in the bar. The grammar finds its verb and whom it is for, and leaves it the other words. */
export interface Phrase {
  /** Any of these opens it, and the first is the one that Tab completes. With none, its words speak for themselves. */
  verbs: string[]
  /** How to finish a line that has the verb and nothing that fits it. */
  usage?: string
  /** Each likely sense of `words`. With several, the GM is asked. */
  read(words: string[]): Sense[]
}

export interface Sense {
  command(who: string[], cause: string | undefined): CommandInput
  /** The words left over, in a phrase that takes a cause. The grammar looks among them for names. */
  rest?: string[]
  /** The whole name of what the words picked out, such as a horror. */
  title?: string
  /** Below `FIT.whole`, a fuller reading or an action of that name comes first. */
  fit?: number
  /** It is offered, but even alone is not played unasked. */
  doubtful?: boolean
  slot?: Slot
  /** Whom it is for where the line names nobody, in place of the chosen. */
  who?: string[]
  /** It is for one character as a rule, so it is in doubt for several who are not named. */
  personal?: boolean
}
