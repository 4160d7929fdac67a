import fc from 'fast-check'
import type { PercentileCharacter } from '../../../src/main/rulesets/percentile/state'
import type { RulesetGames } from '../../support/games'
import type { TwinRules } from '../../support/twins'

const LOSSES = ['0/1d4', '1/1d10', '1d6/3d6', '2', '1d10/1d100']
const TOME = { initialGain: 3, fullGain: 9, rating: 20 }
const psyche = (character: unknown) => (character as PercentileCharacter).percentile!

const twins: TwinRules = {
  character: (score) => ({ percentile: { pow: 5 * score, int: 70 } }),
  personal: {
    check: (g, who, n) =>
      g.act({ type: 'percentile/check', who: [g.id(who)], loss: LOSSES[n % 5], mythos: n % 2 === 0 }),
    reality: (g, who) => g.act({ type: 'percentile/reality', who: [g.id(who)] }),
    read: (g, who) => g.act({ type: 'percentile/check', who: [g.id(who)], loss: '1d6', tome: TOME }),
    award: (g, who) => g.act({ type: 'percentile/award', who: [g.id(who)], points: '2d6' }),
    help: (g, who) => g.act({ type: 'percentile/self-help', who: [g.id(who)] }),
  },
  open: {
    checkAll: (g, _, n) =>
      g.act({
        type: 'percentile/check',
        who: g.ids(),
        loss: LOSSES[n % 5],
        cause: `Known only as ${g.campaign.revision}`,
      }),
    care: (g, who) =>
      g.act({ type: 'percentile/care', months: 2, patients: [{ who: g.id(who), setting: 'private' }] }),
  },
  secret: {
    phobia: (g, who, n) =>
      g.act({ type: 'percentile/impose', who: g.id(who), kind: 'phobia', name: `Fear of ${n}` }),
    connection: (g, who, n) =>
      g.act({ type: 'percentile/correct', who: g.id(who), connection: `Friend ${n}` }),
  },
  leaks: {
    'a count of madnesses': (character) => psyche(character).madnesses.length,
    'a key connection': (character) => psyche(character).connection,
  },
}

export const games: RulesetGames = {
  houseRules: {
    'percentile/habituation': fc.boolean(),
    'percentile/hardening': fc.boolean(),
    'percentile/luckHalves': fc.boolean(),
    'percentile/fifthRounding': fc.constantFrom('down', 'up'),
  },
  character: {
    percentile: fc.record({
      pow: fc.integer({ min: 15, max: 110 }),
      int: fc.integer({ min: 30, max: 100 }),
      mythos: fc.nat(40),
      luck: fc.nat(99),
      unbeliever: fc.boolean(),
      connection: fc.constantFrom('', 'Her sister'),
    }),
  },
  moves({ campaign, who, n, flag, loss, seconds, pick }) {
    const { party } = campaign.world
    const madness = psyche(party.find(({ id }) => id === who))?.madnesses[0]?.id ?? 'none'
    const setting = pick(['private', 'institution', 'analysis'] as const)
    return [
      { type: 'percentile/check', who: party.map(({ id }) => id), loss, mythos: flag },
      { type: 'percentile/check', who: [who], loss, creature: 'Ghoul', mythos: true },
      { type: 'percentile/check', who: [who], loss: '1d6', tome: TOME, study: flag, cause: 'The daybook' },
      { type: pick(['percentile/reality', 'percentile/believe', 'percentile/let-go'] as const), who: [who] },
      { type: flag ? 'percentile/rest' : 'percentile/develop', who: [who] },
      { type: 'percentile/award', who: [who], points: flag ? n : '2d6' },
      { type: 'percentile/self-help', who: [who], key: flag },
      { type: 'percentile/care', months: n || 'cured', patients: [{ who, setting, chance: 40 }] },
      {
        type: 'percentile/impose',
        who,
        kind: pick(['bout', 'summary', 'temporary', 'indefinite', 'mania'] as const),
      },
      { type: 'percentile/alter', who, madness, seconds: flag ? 0 : seconds },
      { type: 'percentile/correct', who, ...(flag ? { sanity: 5 * n } : { mythos: 8 * n, tally: n }) },
    ]
  },
  vetoes: ['bout', 'temporary-insanity', 'indefinite', 'permanent'],
  twins,
}
