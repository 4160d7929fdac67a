import type { GaugesCharacter } from '../../../src/main/rulesets/gauges/state'
import type { Character } from '../../../src/main/engine/world'
import { DAY } from '../../../src/shared/time'
import type { LongPlay } from '../../support/years'

const kind = 'sanity'
const marksOf = (character: Character) => (character as GaugesCharacter).gauges[0].marks

export default {
  rulesets: ['gauges'],
  character: (n) => ({ traits: [{ name: 'Willpower', level: (n % 4) - 1 }] }),
  opening: (who) => [{ type: 'gauge', who, kind, traits: ['Willpower'] }],
  check: (who, _, cause) => ({ type: 'oppose', who, kind, opponent: 1, cause }),
  isFrail: (character) => marksOf(character) > 3,
  restore: (characters) =>
    characters
      .filter(marksOf)
      .map((character) => ({ type: 'mark', who: [character.id], kind, boxes: -marksOf(character) })),
  endOfEvening: () => [],
  betweenSessions: () => [{ type: 'advance', seconds: 5 * DAY }],
  button: 'Oppose party',
} satisfies LongPlay
