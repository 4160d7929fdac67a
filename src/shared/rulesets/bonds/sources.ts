import { z } from 'zod'
import { nameBesideLoss } from '../../loss-reading/name'
import { keysOf, plainWords } from '../../words'

/** Where a loss comes from. Each reads after "from" or "to". */
export const SOURCE_NAMES = { violence: 'violence', helplessness: 'helplessness', unnatural: 'the unnatural' }
export type Source = keyof typeof SOURCE_NAMES
export const SOURCES = keysOf(SOURCE_NAMES)

/** Nobody grows used to the unnatural. */
export const ADAPTABLE = ['violence', 'helplessness'] as const
export type Adaptable = (typeof ADAPTABLE)[number]
export const MARKS_TO_ADAPT = 3

export const NO_SOURCE = 'Say where the loss comes from: violence, helplessness or the unnatural.'
export const source = z.enum(SOURCES, { error: NO_SOURCE })

/** The source that a word names: whole, as its initial, or cut short where it could be nothing else. */
export function sourceNamed(word: string): Source | undefined {
  const [plain = '', more] = plainWords(word)
  if (more !== undefined || (plain.length !== 1 && plain.length < 5)) return undefined
  return SOURCES.find((each) => each.startsWith(plain))
}

/** The one source that a loss names, as in "1/1d6 SAN from helplessness" or "0/1d4 v". */
export function sourceIn(text: string): Source | undefined {
  const words = plainWords(text)
  const [named, other] = SOURCES.filter((each) => words.includes(each))
  if (named) return other ? undefined : named
  return text.includes('\n') ? undefined : sourceNamed(words.at(-1) ?? '')
}

const MENTION = new RegExp(
  String.raw`[([]?\b(?:(?:from|to) )?(?:the )?(?:${SOURCES.join('|')})\b[)\]]?| [vhu]$`,
  'gi',
)

/** The name in "The roadblock 0/1d4 violence". A source that follows the loss is no part of it. */
export function nameBesideSource(text: string): string {
  const loss = text.search(/\d/)
  return nameBesideLoss(text.replace(MENTION, (words, at: number) => (at > loss ? '' : words)))
}
