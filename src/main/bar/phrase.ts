import type { CommandInput } from '../../shared/commands'
import type { Slot } from '../../shared/plans'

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
}
