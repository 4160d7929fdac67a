import type { CommandInput } from '../../shared/commands'
import { readLosses, readNumber, type TypedLoss } from './notation'
import type { Phrase, Sense } from './phrase'

/** `tobren 5 back` is hardly a loss. */
const GAIN = /^(back|healed|(re)?gained|restored|recovered)$/i

type Modified = TypedLoss & { modifier?: number }

/** A check's modifier stands anywhere after it, as `at -20` or `-20%`. A bare `-20` may also be part of the loss. */
function readChecks(words: string[]): Modified[] {
  const place = words.findLastIndex((word) => /^[-+−]\d+%?$/.test(word))
  const word = words[place] ?? ''
  const named = /^(at|with|mod|modifier)$/i.test(words[place - 1] ?? '')
  const sure = named || word.endsWith('%')
  const modifier = readNumber(word.replace('%', '')) ?? 0
  if (place < 1 || (!sure && Math.abs(modifier) < 10)) return readLosses(words)
  const checks = readLosses(named ? words.toSpliced(place - 1, 2) : words.toSpliced(place, 1))
    .filter(({ loss }) => loss.includes('/'))
    .map((typed) => ({ ...typed, modifier }))
  return sure && checks.length > 0 ? checks : [...checks, ...readLosses(words)]
}

/** Every way to type a loss, for a ruleset that says what a loss means. */
export function lossPhrases(senseOf: (typed: TypedLoss) => Sense): Phrase[] {
  function read({ modifier, ...typed }: Modified): Sense {
    const gain = typed.rest.some((word) => GAIN.test(word)) && !typed.loss.includes('/')
    const sense = { ...senseOf(typed), ...(gain && { doubtful: true }) }
    if (!modifier) return sense
    return { ...sense, command: (who, cause) => ({ ...sense.command(who, cause), modifier }) as CommandInput }
  }
  return [
    { verbs: [], read: (words) => readChecks(words).map(read) },
    {
      verbs: [],
      // A minus may be a loss, or something to take away.
      read: ([first = '', ...rest]) =>
        /^[-−]\d/.test(first)
          ? readLosses([first.slice(1), ...rest]).map((typed) => ({ ...read(typed), doubtful: true }))
          : [],
    },
    { verbs: ['Loses', 'lose', 'loss'], read: (words) => readChecks(words).map(read) },
    {
      verbs: ['Check', 'checks', 'sanity check', 'san check', 'roll', 'rolls'],
      usage: 'A check needs both sides of its loss, as in “check all 0/1d4”.',
      read: (words) =>
        readChecks(words)
          .filter(({ loss }) => loss.includes('/'))
          .map(read),
    },
  ]
}
