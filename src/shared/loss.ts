import { sum } from './collections'
import { lossPassage, mentionsIn, type Mention } from './loss-reading/mentions'
import { checkInWords } from './loss-reading/wording'
import { attempt, refuse } from './result'

/** `count` dice of `faces` faces, or with no faces the constant `count`. */
export interface Term {
  sign: 1 | -1
  count: number
  faces: number | null
}

export type Side = Term[]

/** With no `success` there is no check, and `failure` always applies. */
export interface Loss {
  success: Side | null
  failure: Side
}

export const LOSS_LIMITS = { text: 50_000, terms: 200, dice: 100, faces: 1000, constant: 1000 } as const

const REFUSALS = {
  'too-long': 'That text is over 50,000 characters long. Paste only the part with the loss.',
  'no-loss': 'There is no loss in that text. Write one such as 1/1d6, or 1d4 for a loss with no check.',
  'missing-side': 'A side is missing: a loss needs one before the slash and one after, as in 0/1d4.',
  'missing-term': 'A term is missing: + and − need a number or dice on each side, as in 1d4+1.',
  'missing-faces': 'A die is missing its number of faces, as in 1d6.',
  arithmetic: 'A loss can only add and subtract, and its two sides are parted by /.',
  garbled: 'A stray letter is joined to the loss. Write it like 1/1d6.',
  'second-slash': 'There is a second slash: a loss has only two sides, success/failure.',
  fraction: 'A loss is made of whole numbers.',
  'no-dice': 'A roll of 0 dice is not possible.',
  'no-faces': 'A die cannot have 0 faces.',
  'too-many-terms': 'A side can have at most 200 terms.',
  'too-many-dice': 'A side can have at most 100 dice.',
  'too-many-faces': 'A die can have at most 1,000 faces.',
  'constant-too-large': 'A number in a loss can be at most 1,000.',
} as const

function reject(code: keyof typeof REFUSALS): never {
  return refuse(code, REFUSALS[code], 'loss')
}

/** As `makeLoss` writes a loss of several terms. Plans store them so, and a forecast reads dozens at a time. */
const NORMAL_FORM = /^\d{1,4}(?:d\d{1,4})?(?:[-+/]\d{1,4}(?:d\d{1,4})?)+$/

/** Reads the one loss in a text, which may be a sentence or a whole stat block. */
export function parseLoss(text: string): Loss {
  if (text.length > LOSS_LIMITS.text) reject('too-long')
  if (NORMAL_FORM.test(text)) return readMention({ notation: text, fault: null, stray: false })
  const { mentions, worded } = search(text)
  if (worded) {
    const advice = worded[0] ? `Is it ${worded[0]}?` : 'Write both sides, as in 1d3/1d8.'
    refuse('several-losses', `That calls for a check, but has no slash. ${advice}`, 'loss')
  }
  const losses = mentions.map(readMention)
  const distinct = [...new Set(losses.map(makeLoss))]
  if (distinct.length > 1) {
    const some = distinct.slice(0, 4).join(', ') + (distinct.length > 4 ? '…' : '')
    refuse('several-losses', `That text holds more than one loss (${some}). Pick one.`, 'loss')
  }
  return losses[0] ?? reject('no-loss')
}

/** The different losses in a text, in normal form, to pick from. */
export function findLosses(text: string): string[] {
  if (text.length > LOSS_LIMITS.text) return []
  const { mentions, worded } = search(text)
  return [...new Set(worded ?? readable(mentions).map(makeLoss))]
}

export function makeLoss({ success, failure }: Loss): string {
  return success ? `${makeSide(success)}/${makeSide(failure)}` : makeSide(failure)
}

/** The loss in a text, as it is stored and shown: "1/1d6". */
export const normalLoss = (text: string): string => makeLoss(parseLoss(text))

export function makeSide(side: Side): string {
  return side
    .map(({ sign, count, faces }) => `${sign < 0 ? '-' : '+'}${count}${faces === null ? '' : `d${faces}`}`)
    .join('')
    .replace(/^\+/, '')
}

/** The lowest and highest totals, which may be negative. */
export function sideRange(side: Side): { least: number; most: number } {
  const range = { least: 0, most: 0 }
  for (const { sign, count, faces } of side) {
    const ends = [sign * count, sign * count * (faces ?? 1)]
    range.least += Math.min(...ends)
    range.most += Math.max(...ends)
  }
  return range
}

/** The most that either side can take. */
export function mostOf({ success, failure }: Loss): number {
  return Math.max(sideRange(success ?? []).most, sideRange(failure).most)
}

/** `worded` has the readings of a check that is given in words, which are only ever offered. */
function search(text: string): { mentions: Mention[]; worded: string[] | null } {
  const passage = lossPassage(text)
  const all = mentionsIn(passage)
  const mentions = candidates(all)
  const sides = checkInWords(passage.text)
  const automatic = mentions.length > 0 && mentions.every(({ notation }) => !notation.includes('/'))
  if (!sides || !automatic) return { mentions, worded: null }
  if (sides === 'half') return { mentions, worded: [] }

  const named = readable(all.filter(({ stray }) => !stray)).map(({ failure }) => failure)
  const amounts = named.length > 0 ? named : readable(mentions).map(({ failure }) => failure)
  const [success, ...failures] = amounts.toSorted((a, b) => sideRange(a).most - sideRange(b).most)
  const worded =
    sides === 'both' && success && failures.length > 0
      ? failures.map((failure) => makeLoss({ success, failure }))
      : amounts.map((failure) => `0/${makeSide(failure)}`)
  return { mentions, worded }
}

function readable(mentions: Mention[]): Loss[] {
  const read = mentions.map((mention) => attempt(() => readMention(mention)))
  return read.flatMap((result) => (result.ok ? [result.value] : []))
}

/** Bare numbers count only where nothing else does; "3/day" only where no check is written out. */
function candidates(all: Mention[]): Mention[] {
  const isBare = ({ notation }: Mention): boolean => !/[d/]/.test(notation)
  if (all.every(isBare)) return all
  const hasCheck = all.some(({ notation }) => notation.includes('/'))
  return all.filter((mention) => !isBare(mention) || (!hasCheck && mention.fault === 'missing-side'))
}

function readMention({ notation, fault }: Mention): Loss {
  const [first = '', second, third] = notation.split('/')
  if (third !== undefined || (second !== undefined && fault === 'missing-side')) reject('second-slash')
  if (fault) reject(fault)
  if (/[.,]/.test(notation)) reject('fraction')
  return { success: second === undefined ? null : readSide(first), failure: readSide(second ?? first) }
}

function readSide(notation: string): Side {
  const side = notation.split(/(?=[-+])/).map(readTerm)
  const dice = sum(side, ({ count, faces }) => (faces === null ? 0 : count))
  if (dice > LOSS_LIMITS.dice) reject('too-many-dice')
  if (side.length > LOSS_LIMITS.terms) reject('too-many-terms')
  return side
}

function readTerm(notation: string): Term {
  const die = notation.indexOf('d')
  const count = notation.slice(/^[-+]/.test(notation) ? 1 : 0, die < 0 ? undefined : die)
  const term: Term = {
    sign: notation.startsWith('-') ? -1 : 1,
    count: count ? Number(count) : 1,
    faces: die < 0 ? null : Number(notation.slice(die + 1)),
  }
  if (term.faces === null) return term.count > LOSS_LIMITS.constant ? reject('constant-too-large') : term
  if (term.count === 0) reject('no-dice')
  if (term.faces === 0) reject('no-faces')
  if (term.faces > LOSS_LIMITS.faces) reject('too-many-faces')
  return term
}
