import type { D20Character } from '../../../src/main/rulesets/d20/state'
import type { LongPlay } from '../../support/years'

const healer = { name: 'Sister Oda', healRanks: 7, healBonus: 12 }

/** Two of the party also bear a gauge. */
export default {
  rulesets: ['d20', 'gauges'],
  character: (n) => ({
    wisdom: 11 + (n % 8),
    healRanks: n % 3 === 0 ? 8 : 0,
    healBonus: n % 3 === 0 ? 10 : 0,
    traits: [{ name: 'Willpower', level: (n % 4) - 1 }],
  }),
  opening: (all) => [{ type: 'gauge', who: all.slice(0, 2), kind: 'soul', traits: ['Willpower'] }],
  check: (who, loss, cause) => ({ type: 'check', who, loss, cause }),
  isFrail: (character) => (character as D20Character).mind!.sanity < 20,
  restore: (characters) => [{ type: 'cast', spell: 'miracle', who: characters.map(({ id }) => id) }],
  endOfEvening: (all) => [
    { type: 'oppose', who: all.slice(0, 2), kind: 'soul', opponent: 1, cause: 'A cold hand' },
    { type: 'mark', who: all.slice(0, 2), kind: 'soul', boxes: -2 },
    { type: 'award', who: all, points: 5 },
  ],
  betweenSessions: (all) => [{ type: 'downtime', days: 5, groups: [{ healer, patients: all.slice(0, 6) }] }],
  typed: '1/1d6',
  button: 'Check party',
} satisfies LongPlay
