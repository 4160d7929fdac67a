import type { CommandInput } from '../../../shared/commands'
import { awardPhrase } from '../../bar/awards'
import type { BarRules, Phrase } from '../../bar/phrase'
import { findCharacter } from '../../engine/world'
import type { PercentileWorld } from './state'

const isMythos = (word: string): boolean => /^\(?mythos\)?$/i.test(word)

export const bar: BarRules<PercentileWorld> = {
  loss({ loss, rest }) {
    const mythos = rest.some(isMythos)
    // At either end the word is only a mark, unless the cause needs it: "a page of the Mythos".
    const isMark = (word: string, place: number): boolean =>
      isMythos(word) && (place === 0 || (place === rest.length - 1 && !/^(the|of)$/i.test(rest.at(-2) ?? '')))
    return {
      command: (who, cause) => ({ type: 'percentile/check', who, loss, cause, ...(mythos && { mythos }) }),
      rest: rest.filter((word, place) => !isMark(word, place)),
    }
  },
  phrases({ world }) {
    /** "All" does not mean those who are beyond it. */
    const reachable = (who: string[]): string[] => {
      const some = who.filter((id) => findCharacter(world, id)?.percentile?.sanity)
      return some.length > 0 ? some : who
    }
    const plain = (verbs: string[], command: (who: string[]) => CommandInput): Phrase => ({
      verbs,
      read: (words) => (words.length === 0 ? [{ command: (who) => command(reachable(who)) }] : []),
    })
    return [
      awardPhrase((award) => ({ type: 'percentile/award', ...award, who: reachable(award.who) })),
      plain(['Rest', 'rests', 'safe rest', 'sleep'], (who) => ({ type: 'percentile/rest', who })),
      plain(['Reality check', 'reality'], (who) => ({ type: 'percentile/reality', who })),
      plain(['Believe', 'believes'], (who) => ({ type: 'percentile/believe', who })),
      plain(['Develop', 'development phase'], (who) => ({ type: 'percentile/develop', who })),
    ]
  },
}
