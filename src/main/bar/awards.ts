import type { Award } from '../../shared/award'
import type { CommandInput } from '../../shared/commands'
import { isRoll, readLosses, readNumber } from './notation'
import type { Phrase } from './phrase'

/** `award all 3` and `award tobren 1d6 the cult broken`, for a ruleset that says what an award is. */
export function awardPhrase(commandOf: (award: Award) => CommandInput): Phrase {
  return {
    verbs: ['Award'],
    usage: 'An award needs its points or dice, as in “award all 3” or “award all 1d6”.',
    read(words) {
      const number = readNumber(words[0])
      const dice = isRoll(words[0]) ? readLosses(words) : []
      const readings = number === null ? dice : [{ loss: number, rest: words.slice(1) }]
      return readings.map(({ loss: points, rest }) => ({
        command: (who, cause) => commandOf({ who, points, cause }),
        rest,
      }))
    },
  }
}
