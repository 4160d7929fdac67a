import { LIMITS } from '../limits'
import { plainText } from './markup'
import { SANITY } from './passage'

const TERM = String.raw`(?:\d*[dwkдк][\d%]+|\d+)`
const SUM = new RegExp(String.raw`(?<![\p{L}\d])${TERM}(?: ?[-−+/] ?${TERM})*(?![\p{L}\d])`, 'giu')
const LABEL = new RegExp(
  String.raw`${SANITY}(?:[ -]?(?:loss|cost|points?|check|roll))?|\b(?:loss|points?|pts?)\b`,
  'giu',
)
const PUNCTUATION = /^[-–—\s:;,.|)\]]+|[-–—\s:;,.|([]+$/g
/** Words of a rule or a sentence, which no name has. */
const PROSE =
  /\b(?:los[et]s?|costs?|takes?|checks?|rolls?|fail\w*|succe\w+|must|if|each|per)\b|^(?:to|for|from|on|at|or|and|when)\b/i
const MOST_WORDS = 8

/** The name in "Ghoul pack 0/1d6" or "1/1d8 SAN: the choir". Empty where the other words are not plainly a name. */
export function nameBesideLoss(text: string): string {
  if (text.length > 2 * LIMITS.name) return ''
  const line = plainText(text).trim()
  const sums = [...line.matchAll(SUM)]
  // In "3 ghouls 1/1d6" the number counts ghouls.
  const rolls = sums.filter(([sum]) => /\D/.test(sum))
  const [loss, second] = rolls.length > 0 ? rolls : sums
  if (!loss || second || line.includes('\n')) return ''
  const [name = '', other] = [line.slice(0, loss.index), line.slice(loss.index + loss[0].length)]
    .map((part) => part.replace(LABEL, '').replace(/ +/g, ' ').replace(PUNCTUATION, ''))
    .filter(Boolean)
  const isName = /\p{L}\P{L}*\p{L}/u.test(name) && !PROSE.test(name) && name.split(' ').length <= MOST_WORDS
  return isName && !other && name.length <= LIMITS.name ? name : ''
}
