import type { Character } from '../../../src/main/engine/world'
import type { BondsCharacter } from '../../../src/main/rulesets/bonds/state'
import { SOURCES } from '../../../src/shared/rulesets/bonds/sources'
import { DAY } from '../../../src/shared/time'
import type { LongPlay } from '../../support/years'

const agentOf = (character: Character) => (character as BondsCharacter).agent!

export default {
  rulesets: ['bonds'],
  character: (n) => ({
    bonds: { pow: 11 + (n % 8), cha: 12, bonds: [{ name: 'Spouse' }, { name: 'Friend' }] },
  }),
  check: (who, loss, cause) => ({ type: 'bonds/check', who, loss, cause, source: SOURCES[cause.length % 3] }),
  isFrail: (character) => agentOf(character).sanity < 30,
  restore: (characters) =>
    characters.flatMap((character) => [
      ...agentOf(character).insanities.map(
        ({ id }) => ({ type: 'bonds/end', who: character.id, insanity: id }) as const,
      ),
      {
        type: 'bonds/scores',
        who: character.id,
        sanity: agentOf(character).sanity === 55 ? 54 : 55,
        breakingPoint: 40,
      },
    ]),
  endOfEvening: (who) => [{ type: 'bonds/award', who, points: 5 }],
  betweenSessions: () => [{ type: 'advance', seconds: 5 * DAY }],
  typed: '1/1d6 unnatural',
  button: 'Check party',
} satisfies LongPlay
