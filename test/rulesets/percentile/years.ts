import type { Character } from '../../../src/main/engine/world'
import type { PercentileCharacter } from '../../../src/main/rulesets/percentile/state'
import type { LongPlay } from '../../support/years'

const psycheOf = (character: Character) => (character as PercentileCharacter).percentile!

export default {
  rulesets: ['percentile'],
  character: (n) => ({ percentile: { pow: 55 + 5 * (n % 8), int: 60 } }),
  check: (who, loss, cause) => ({ type: 'percentile/check', who, loss, cause }),
  isFrail: (character) => psycheOf(character).sanity < 30,
  restore: (characters) =>
    characters.flatMap((character) => [
      ...psycheOf(character).madnesses.map(
        ({ id }) => ({ type: 'percentile/alter', who: character.id, madness: id, seconds: 0 }) as const,
      ),
      { type: 'percentile/correct', who: character.id, sanity: psycheOf(character).sanity === 60 ? 61 : 60 },
    ]),
  endOfEvening: (who) => [
    { type: 'percentile/rest', who },
    { type: 'percentile/award', who, points: 5 },
  ],
  betweenSessions: (all) => [
    { type: 'percentile/care', months: 2, patients: all.map((who) => ({ who, setting: 'private' })) },
  ],
  typed: '1/1d6',
  button: 'Check party',
} satisfies LongPlay
