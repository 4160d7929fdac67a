import { DAY, HOUR, MINUTE, ROUND } from '../../shared/time'

/** A comma parts words, unless it stands inside a number. */
export function splitLine(line: string): string[] {
  return line.split(/\s+|(?<!\d),|,(?!\d)/).filter((word) => word !== '')
}

export function readNumber(word = ''): number | null {
  const digits = word.normalize('NFKC').replace('−', '-')
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : null
}

/** Whether a word is plainly the first of a new thought, and no part of the name or number before it. */
export function opensCause(word: string | undefined): boolean {
  return word === undefined || /^(the|an?|for|from|at|in|by|\d+|[-–—:])$/i.test(word)
}

/** The seconds in a unit of time, which may be cut short. */
export function readUnit(word: string, daysPerMonth: number): number | undefined {
  const units: [string[], number][] = [
    [['rounds', 'rds', 'rnds'], ROUND],
    [['minutes', 'mins'], MINUTE],
    [['hours', 'hrs'], HOUR],
    [['days'], DAY],
    [['weeks', 'wks'], 7 * DAY],
    [['months'], daysPerMonth * DAY],
    [['years', 'yrs'], 365 * DAY],
    [['seconds', 'secs'], 1],
  ]
  return units.find(([names]) => names.some((name) => name.startsWith(word.toLowerCase())))?.[1]
}

const IN_FIGURES: [RegExp, string][] = [
  [/^\+\s*(?=\p{L})/u, '1 '],
  [/^(\+|(wait|advance) )| (later|pass|passes)$/g, ''],
  [/^(1 )?(half an?|1\/2) /, '0.5 '],
  [/^(1 )?(an?|one) (?=\p{L}{3})/u, '1 '],
  [/ and /g, ' '],
  [/,/g, '.'],
]

/** The seconds in `+2h`, `1d 6h`, `10 minutes later`, `half an hour` or `+round`. Null if there is anything else. */
export function readDuration(words: string[], daysPerMonth: number): number | null {
  const typed = words.join(' ').normalize('NFKC').toLowerCase()
  // `1d4 rounds` is not a day and four rounds.
  if (/^\d+ ?[dw]\d/.test(typed)) return null
  const text = IN_FIGURES.reduce((text, [from, to]) => text.replace(from, to), typed)
  const parts = [...text.matchAll(/\s*(\d+(?:\.\d+)?)\s*([a-z]+)\.?/gy)]
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== text) return null
  const seconds = parts.reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (readUnit(unit, daysPerMonth) ?? NaN),
    0,
  )
  return Number.isNaN(seconds) ? null : Math.round(seconds)
}

const OPENS_LOSS = /^([\d/]|[dwkд][\d%])/i
const RUNS_ON = /[/+\-−–dwkд]$/i
const FOLLOWS_ON = /^([/+\-−–]|[dwkд]([\d%]|$))/i
const SIGN = /^[+\-−–]/
const STRAY_LETTER = /(?![dwkд])\p{L}/iu
const DICE_OR_CHECK = /^(\d*[dwkд][\d%]|\d+\/[\ddwkд])/i

/** Dice or a check, as opposed to a number, which might count anything. */
export function isRoll(word = ''): boolean {
  return DICE_OR_CHECK.test(word)
}

/** A loss as it was typed, and the words after it. */
export interface TypedLoss {
  loss: string
  rest: string[]
}

/** Each likely way to part `words` into a loss, however it is spaced, and what follows. */
export function readLosses(words: string[]): TypedLoss[] {
  const plain = words.map((word) => word.normalize('NFKC'))
  if (!OPENS_LOSS.test(plain[0] ?? '') || STRAY_LETTER.test(plain[0] ?? '')) return []
  const upTo = (end: number): TypedLoss => ({
    loss: words.slice(0, end).join(' ').replace(/[:;]$/, ''),
    rest: words.slice(end),
  })
  const goesOn = (word: string, place: number): boolean => {
    if (/^[-–]$/.test(word)) return OPENS_LOSS.test(plain[place + 1] ?? '0')
    return (
      place === 0 ||
      RUNS_ON.test(plain[place - 1] ?? '') ||
      (FOLLOWS_ON.test(word) && !/^-\p{L}{2}/u.test(word))
    )
  }
  const end = [...plain, null].findIndex((word, place) => word === null || !goesOn(word, place))
  const [first = '', next = ''] = [plain[0], plain[end]]

  // In `1 1d6` the slash was missed, and in `3 ghouls 1/1d6` the number counts ghouls.
  const roll = plain.findIndex(isRoll)
  if (end === 1 && readNumber(first) !== null && roll > 0) {
    const later = readLosses(words.slice(roll)).map(({ loss, rest }) =>
      roll === 1 && !loss.includes('/')
        ? { loss: `${first}/${loss}`, rest }
        : { loss, rest: [...words.slice(0, roll), ...rest] },
    )
    return [...later, upTo(end)]
  }

  // In `1/1d6 - 2 ghouls` the last term may belong to the cause.
  const sign = plain.slice(0, end).findLastIndex((word) => SIGN.test(word))
  const loose = sign > 0 && !plain.slice(sign, end).join().includes('/') && next !== '' && !opensCause(next)
  return loose ? [upTo(sign), upTo(end)] : [upTo(end)]
}
