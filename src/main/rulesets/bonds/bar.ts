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
  loss(typed) {
    const { source, rest } = splitSource(typed.rest)
    return { command: (who, cause) => ({ type: 'bonds/check', who, loss: typed.loss, source, cause }), rest }
  },
  phrases: () => [AWARD],
}
