import { nameBesideLoss } from '../../loss-reading/name'

const isMythos = (word: string): boolean => /^\(?mythos\)?$/i.test(word)

/** Whether the words after a loss say that it is of the Mythos, and those that are left for its cause. */
export function readMythos(words: string[]): { mythos: boolean; rest: string[] } {
  if (/\b(no|not|non) mythos\b/i.test(words.join(' '))) return { mythos: false, rest: words }
  // At either end the word is only a mark, unless the cause needs it: "a page of the Mythos".
  const isMark = (word: string, place: number): boolean =>
    isMythos(word) && (place === 0 || (place === words.length - 1 && !/^(the|of)$/i.test(words.at(-2) ?? '')))
  return { mythos: words.some(isMythos), rest: words.filter((word, place) => !isMark(word, place)) }
}

/** The name in "The rift 1/1d6 mythos". Null where the loss is not so marked, or is in a stat block. */
export function nameBesideMythos(text: string): string | null {
  const words = text.trim().split(/ +/)
  const after = words.findIndex((word) => /\d/.test(word)) + 1
  const { mythos, rest } = readMythos(words.slice(after))
  return mythos && !text.includes('\n') ? nameBesideLoss([...words.slice(0, after), ...rest].join(' ')) : null
}
