/** The words by which a stat block of a fantasy game heads a creature, as in "Large undead". */
const SIZE_WORDS = 'fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal'
export const CREATURE_TYPES = [
  'aberration',
  'animal',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'giant',
  'humanoid',
  'magical beast',
  'monstrous humanoid',
  'ooze',
  'outsider',
  'plant',
  'undead',
  'vermin',
] as const
export type CreatureType = (typeof CREATURE_TYPES)[number]
export const SIZE_AND_TYPE = new RegExp(
  `\\b(${SIZE_WORDS})(?:-sized?)? (${CREATURE_TYPES.join('|')})\\b`,
  'i',
)
const STATISTIC = /\b(?:hit dice|hit points|hd|hp|armou?r class|ac|str|siz|pow)[:| ]+[\d½¼]/i

export const SANITY = String.raw`(?:\bsan(?:ity)?\b|stabilität|poczytaln|рассуд|正気|santé mentale|cordura)`
const OF_A_LOSS = new RegExp(String.raw`${SANITY}|\d ?\/ ?\d*d\d|\b0 ?\/ ?\d`, 'iu')
const OUTCOME = /\b(?:fail|succe|otherwise)/i
/** A line that starts in lower case, or with the end of "2d6 Sanity points", goes on from the one before. */
const SENTENCE_END = /(?<=[.!?])\s(?=\p{Lu})|\n(?![\p{Ll}\d]|Sanity(?: points?)?[.,])/u

const LABEL = 'san(?:ity|\\.)?[ -]?loss'
const LABELLED = new RegExp(`^\\P{L}*${LABEL}|\\b${LABEL} ?(?::|d?\\d)`, 'iu')
const LABEL_ALONE = new RegExp(`${LABEL}[^\\p{L}\\d]*$`, 'iu')

/** The part of a text in which its loss may stand. */
export interface Passage {
  text: string
  from: 'label' | 'stat block' | 'anywhere'
}

export function isStatBlock(text: string): boolean {
  return STATISTIC.test(text) || (text.includes('\n') && SIZE_AND_TYPE.test(text))
}

export function passageOf(text: string): Passage {
  const labelled = labelledLines(text)
  if (labelled.length > 0) return { text: labelled.join('\n'), from: 'label' }
  if (isStatBlock(text)) return { text: sentencesOnSanity(text).join('\n'), from: 'stat block' }
  return { text, from: 'anywhere' }
}

/** A label on a line of its own heads the next. */
function labelledLines(text: string): string[] {
  const lines = text.split('\n')
  return lines.flatMap((line, index) => {
    if (!LABELLED.test(line)) return []
    const next = lines[index + 1] ?? ''
    return LABEL_ALONE.test(line) && !/^[\p{L} ]+:/u.test(next) ? [line, next] : [line]
  })
}

/** With those that follow on, such as "On a failure they lose 2d6." */
function sentencesOnSanity(text: string): string[] {
  let kept = false
  return text
    .split(SENTENCE_END)
    .filter((sentence) => (kept = OF_A_LOSS.test(sentence) || (kept && OUTCOME.test(sentence))))
}
