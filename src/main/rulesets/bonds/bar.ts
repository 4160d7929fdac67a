import { awardPhrase } from '../../bar/awards'
import { sourceNamed, SOURCES, type Source } from '../../../shared/rulesets/bonds/sources'
import { plainWords } from '../../../shared/words'
import type { BarRules } from '../../bar/phrase'
import type { BondsWorld } from './state'

/** The words that join a source to its loss: "SAN from the". */
const LINK = /^(san|sanity|loss|from|due|to|the|[-–—:])$/i

/** The source stands straight after the loss, or else is the last word. The rest is the cause, or names. */
function splitSource(words: string[]): { source?: Source; rest: string[] } {
  const first = words.findIndex((word) => !LINK.test(word))
  const leading = sourceNamed(words[first] ?? '')
  if (leading) return { source: leading, rest: words.slice(first + 1) }
  const last = SOURCES.find((source) => source === plainWords(words.at(-1) ?? '').join(' '))
  if (!last) return { rest: words }
  const before = words.slice(0, -1)
  return { source: last, rest: before.slice(0, before.findLastIndex((word) => !LINK.test(word)) + 1) }
}

const AWARD = awardPhrase((award) => ({ type: 'bonds/award', ...award }))

export const bar: BarRules<BondsWorld> = {
  loss({ loss, rest: words }) {
    const after = splitSource(words)
    return {
      // The source may also stand before the loss, or between the names and the cause.
      command(who, text = '') {
        const cause = text.split(' ')
        const { source, rest } = after.source ? { ...after, rest: cause } : splitSource(cause)
        return { type: 'bonds/check', who, loss, source, cause: rest.join(' ') || undefined }
      },
      rest: after.rest,
    }
  },
  phrases: () => [AWARD],
}
