import { keysOf } from '../words'
import { plainText } from './markup'
import { passageOf, type Passage } from './passage'
import { countsSomethingElse, isLost } from './wording'

/** Something in a text that is written like a loss. */
export interface Mention {
  /** Lower case with no spaces, `d` for every die and `-` for every minus. */
  notation: string
  /** What stands next to it that makes it unreadable. */
  fault: keyof typeof FAULTS | null
  /** A bare number that no word marks as lost. */
  stray: boolean
}

const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}]`
const NUMBER = String.raw`\d+(?:[.,]\d+| 000(?!\d))*`
const FACES = String.raw`(?:\d+(?:\.\d+|[, ]000(?!\d))?|%)`
const TERM = `(?:(?:${NUMBER} ?|(?<!${LETTER}))[dwkдк] ?${FACES}|${NUMBER})`
const SUM = new RegExp(`${TERM}(?: ?[-−+/] ?${TERM})*`, 'giu')

/** Each is tried on the text around a sum, with `§` standing for the sum. */
const FAULTS = {
  'missing-side': /\/ ?[-−+]? ?§|§ ?\//u,
  'missing-faces': new RegExp(`§(?:[dwkдк](?!${LETTER}{2})| [dwkдк]$)`, 'iu'),
  'missing-term': /^[-−]§|(?:\+|[\d+−] ?[-−]|- ?-|−) ?§|§ ?(?:[+−]|-(?! ?-? ?["“„«‘(]?\p{L}|\n))/u,
  arithmetic:
    /§\)? ?[x×÷^] ?\(?\d|\d ?[x×÷^] ?\(?§|§\)? ?[×÷]|\d ?[~〜\\] ?§|§ ?[~〜\\] ?\d|§\)(?:-| ?[+−] ?)\d/iu,
  // Scanned books turn 1 into l and 0 into O; dice bots write 4d6kh3.
  garbled: new RegExp(`§${LETTER}(?:${LETTER}?\\d|(?!${LETTER}))|(?<!${LETTER})[li][dwk]§`, 'iu'),
}

/** "Mk2", "3rd" and "50%" are not numbers of points. */
const PART_OF_A_WORD = new RegExp(`(?<!san)(?<=${LETTER})§|§(?:%|st|nd|rd|th)`, 'iu')

/** Words that carry on from a loss, so that in "1d4 - 1 to see it" the 1 counts nothing else. */
const CARRIES_ON = /^ (?:(?:to|for|if|when|on|per|san|sanity|pts?|pkt)\b|point|punkt|stabilit|очк|рассуд)/iu

export function lossPassage(text: string): Passage {
  return passageOf(joinWrapped(oneSpelling(plainText(text))))
}

export function mentionsIn({ text, from }: Passage): Mention[] {
  return [...text.matchAll(SUM)].flatMap(({ 0: sum, index }) => {
    const end = index + sum.length
    const before = text.slice(Math.max(0, index - 8), index)
    const after = text.slice(end, end + 16)
    const context = `${before}§${after}`
    const words = `${text.slice(Math.max(0, index - 32), index)}§${text.slice(end, end + 40)}`
    const bare = /^\d+$/.test(sum)
    if ((bare && PART_OF_A_WORD.test(context)) || countsSomethingElse(sum, words)) return []
    const stray = bare && !isLost(sum, words)
    // A stat block is full of numbers, dice and figures such as 19/20.
    if (from === 'stat block' && !/\/.*[dwkдк]|^0 ?\//i.test(sum) && !isLost(sum, words)) return []
    const fault = keysOf(FAULTS).find((name) => FAULTS[name].test(context)) ?? null
    return readings(sum, before, after).map((reading) => ({ notation: notationOf(reading), fault, stray }))
  })
}

function oneSpelling(text: string): string {
  return text
    .replaceAll('§', '¶')
    .replace(/[∕⁄]/g, '/')
    .replace(/(?<=\d)[—―](?=\d)/g, ' - ')
    .replace(/[‐-―﹘﹣]|(?<=\d ?)ー/g, '-')
    .replace(/(?<=\p{L} ?)(?:--|−)/gu, ' - ')
    .replace(/(?<=\/ ?)[([]([^()[\]/\n]*)[)\]]|[([]([^()[\]/\n]*)[)\]](?= ?\/)/g, '$1$2')
    .replace(/\bCR:? ?\d+(?:\/\d+)?(?![\d/dwk])/g, 'CR')
    .replace(/ {2,}/g, ' ')
}

/** Text copied from a PDF breaks its lines anywhere. */
function joinWrapped(text: string): string {
  return text.replace(/(?<=[/+−]|\d\s?-)\n(?=d?\d)|\n(?=\/\s?d?\d|[-−+]\s?\d*d?\d+$)/gim, ' ')
}

/** A spaced dash may be punctuation, and a Polish "w" a word. Where the text cannot say, both are given. */
function readings(sum: string, before: string, after: string): string[] {
  const wordBefore = /\p{L}\.? $/u.test(before)
  const wordAfter = /^(?: \p{L}|[a-z%])/u.test(after) && !CARRIES_ON.test(after)
  const spacedOut = / [/+]/.test(sum)
  if (/^[wк] \d+$/.test(sum) && before !== '') return []
  if (spacedOut) return [sum]

  const parts = sum.split(' - ')
  if (parts.length > 1 && parts.every((part) => part.includes('/'))) return parts
  const [, rest] = (wordBefore && /^\d+ - (.+)$/.exec(sum)) || []
  if (rest) return /^\d+\//.test(rest) ? readings(rest, '', after) : [rest, sum]
  const [, start] = (wordAfter && /^(.+) [-wк] \d+$/.exec(sum)) || []
  return start ? [start, sum] : [sum]
}

function notationOf(sum: string): string {
  return sum
    .toLowerCase()
    .replaceAll(' ', '')
    .replaceAll('−', '-')
    .replace(/[wkдк]/g, 'd')
    .replace(/[.,](?=000(?!\d))/g, '')
    .replaceAll('%', '100')
}
