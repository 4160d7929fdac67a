import type { CommandInput } from '../../../shared/commands'
import { readMythos } from '../../../shared/rulesets/percentile/mythos'
import { awardPhrase } from '../../bar/awards'
import type { BarRules, Phrase } from '../../bar/phrase'
import { findCharacter } from '../../engine/world'
import type { PercentileWorld } from './state'

export const bar: BarRules<PercentileWorld> = {
  loss({ loss, rest: words }) {
    const after = readMythos(words)
    return {
      // The mark may also stand before the loss, or between the names and the cause.
      command(who, text = '') {
        const within = readMythos(text.split(' '))
        const mythos = after.mythos || within.mythos
        const cause = within.rest.join(' ') || undefined
        return { type: 'percentile/check', who, loss, cause, ...(mythos && { mythos }) }
      },
      rest: after.rest,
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
