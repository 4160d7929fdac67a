import { readLosses, type TypedLoss } from './notation'
import type { Phrase, Sense } from './phrase'

/** `tobren 5 back` is hardly a loss. */
const GAIN = /^(back|healed|(re)?gained|restored|recovered)$/i

/** Every way to type a loss, for a ruleset that says what a loss means. */
export function lossPhrases(senseOf: (typed: TypedLoss) => Sense): Phrase[] {
  function read(typed: TypedLoss): Sense {
    const gain = typed.rest.some((word) => GAIN.test(word)) && !typed.loss.includes('/')
    return { ...senseOf(typed), ...(gain && { doubtful: true }) }
  }
  return [
    { verbs: [], read: (words) => readLosses(words).map(read) },
    {
      verbs: [],
      // A minus may be a loss, or something to take away.
      read: ([first = '', ...rest]) =>
        /^[-−]\d/.test(first)
          ? readLosses([first.slice(1), ...rest]).map((typed) => ({ ...read(typed), doubtful: true }))
          : [],
    },
    { verbs: ['Loses', 'lose', 'loss'], read: (words) => readLosses(words).map(read) },
    {
      verbs: ['Check', 'checks', 'sanity check', 'san check', 'roll', 'rolls'],
      usage: 'A check needs both sides of its loss, as in “check all 0/1d4”.',
      read: (words) =>
        readLosses(words)
          .filter(({ loss }) => loss.includes('/'))
          .map(read),
    },
  ]
}
