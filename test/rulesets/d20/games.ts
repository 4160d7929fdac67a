import fc from 'fast-check'
import { refundableLosses } from '../../../src/main/rulesets/d20/past-losses'
import { effectsIn } from '../../../src/shared/roll-tables'
import { INSANITY_KINDS } from '../../../src/shared/rulesets/d20/insanity'
import { SPELL_IDS } from '../../../src/shared/rulesets/d20/spells'
import type { RulesetGames } from '../../support/games'
import type { Twin, TwinRules } from '../../support/twins'

const LOSSES = ['0/1d4', '1/1d10', '1d6/3d6', '2', '1d10/1d100']
const disorder = (n: number) => effectsIn('disorder', {})[n % 13]
const indefinite = (game: Twin, who: string) =>
  game.character(who).mind!.insanities.find(({ kind }) => kind === 'indefinite')?.id ?? 'none'

const twins: TwinRules = {
  character: (score) => ({ wisdom: score }),
  personal: {
    check: (g, who, n) => g.act({ type: 'check', who: [g.id(who)], loss: LOSSES[n % 5] }),
    award: (g, who, n) => g.act({ type: 'award', who: [g.id(who)], points: n % 20 }),
    wish: (g, who) => g.act({ type: 'cast', who: [g.id(who)], spell: 'wish' }),
    calm: (g, who) => g.act({ type: 'cast', who: [g.id(who)], spell: 'calm-emotions', casterLevel: 3 }),
    episode: (g, who) => g.act({ type: 'impose', who: g.id(who), kind: 'short' }),
  },
  open: {
    checkAll: (g, _, n) =>
      g.act({
        type: 'check',
        who: g.ids(),
        loss: LOSSES[n % 5],
        cause: `Known only as ${g.campaign.revision}`,
      }),
    // Either modifier is sure to fail, and which it was follows the secrets.
    hopeless: (g) =>
      g.act({ type: 'check', who: [g.id('Words')], loss: '0/1', modifier: -98 - (g.campaign.revision % 2) }),
    reveal: (g) => {
      g.act({ type: 'check', who: g.ids(), loss: '0/1', cause: 'The choir' })
      g.annotate({ about: 'entry', id: g.campaign.timeline.latest!.id, revealed: true })
    },
  },
  secret: {
    impose: (g, who, n) => g.act({ type: 'impose', who: g.id(who), kind: 'indefinite', seconds: 1 + n }),
    alter: (g, who, n) =>
      g.act({ type: 'alter', who: g.id(who), insanity: indefinite(g, who), effect: disorder(n) }),
    end: (g, who) => g.act({ type: 'end-insanity', who: g.id(who), insanity: indefinite(g, who) }),
    tally: (g, who, n) => g.act({ type: 'correct', who: g.id(who), tally: n % 30 }),
    window: (g, _, n) => g.act({ type: 'house-rules', rules: { indefiniteWindow: n % 2 ? 'off' : 'hour' } }),
    scar: (g, who, n) => {
      const ending = g.campaign.timeline.scarring.of(g.id(who)).at(-1)
      for (const event of ending?.record.events ?? []) {
        if (event.type === 'insanity-ended')
          g.annotate({ about: 'scar', id: event.insanity.id, text: `Scar ${n}`, status: 'kept' })
      }
    },
  },
  leaks: {
    'the tally': ({ mind }) => mind!.tally,
    'a count of insanities': ({ mind }) => mind!.insanities.length,
  },
}

export const games: RulesetGames = {
  houseRules: {
    permanentAt: fc.constantFrom('minus-wisdom', 'minus-ten', 'below-zero'),
    indefiniteWindow: fc.constantFrom('hour', 'single-roll', 'off'),
    severeShockIsLong: fc.boolean(),
    habituation: fc.boolean(),
    resistance: fc.constantFrom('off', 'level', 'wisdom'),
  },
  character: {
    wisdom: fc.integer({ min: 3, max: 22 }),
    healRanks: fc.integer({ min: 4, max: 9 }),
    healBonus: fc.nat(15),
  },
  moves({ campaign, who, other, n, few, flag, loss, seconds, pick }) {
    const { party } = campaign.world
    const insanity = party.find(({ id }) => id === who)!.mind?.insanities[0]?.id ?? 'none'
    const spell = pick([...SPELL_IDS, 'mind-blank'] as const)
    const losses =
      spell === 'atonement' ? [...refundableLosses(campaign, who)].slice(0, 2).map(({ id }) => id) : undefined
    return [
      { type: 'check', who: party.map(({ id }) => id), loss, lingering: flag },
      { type: 'check', who: [who], loss, creature: 'Ghoul' },
      { type: 'check', who: [who], loss, lingering: true },
      { type: 'care', who, healer: other, aim: flag ? 'stabilise' : 'snap-out' },
      { type: 'downtime', days: n + 1, groups: [{ healer: other, patients: [who] }] },
      { type: 'cast', spell, who: [who], casterLevel: n + 1, losses, quest: flag ? 'The bell' : undefined },
      { type: 'cast', spell, who: [who], casterLevel: n + 1, losses },
      { type: 'finish-quest', who, quest: 'The bell' },
      flag ? { type: 'level', who: [who] } : { type: 'award', who: [who], points: n },
      flag ? { type: 'scores', who, drain: n } : { type: 'scores', who, cut: 3 * n, damage: few },
      { type: 'impose', who, kind: INSANITY_KINDS[n % 4] },
      flag ? { type: 'end-insanity', who, insanity } : { type: 'alter', who, insanity, seconds },
      flag
        ? { type: 'correct', who, wisdom: n + 5 }
        : { type: 'correct', who, sanity: 5 * n - 5, tally: few },
    ]
  },
  oddMoves({ campaign, who, other, n, flag, pick }) {
    const { party } = campaign.world
    const group = pick([[who], party.map(({ id }) => id)])
    const insanity = pick(party.find(({ id }) => id === who)!.mind?.insanities ?? [])?.id ?? 'none'
    const healer = pick([other, { name: 'Nun', healRanks: 5, healBonus: 12 }])
    return [
      { type: 'join', party: [{ name: 'Someone', wisdom: pick([1, 14]) }] },
      { type: 'house-rules', rules: { permanentAt: pick(['below-zero', 'minus-ten']), habituation: flag } },
      {
        type: 'house-rules',
        rules: { indefiniteWindow: pick(['hour', 'off']), daysPerMonth: pick([1e-9, 30]) },
      },
      { type: 'care', who, healer: other, aim: pick(['stabilise', 'snap-out']), allowUnfit: true },
      { type: 'downtime', days: pick([1, 9, 'restored']), groups: [{ healer, patients: [who] }] },
      { type: 'cast', spell: pick(['mind-blank', 'wish']), who: [who] },
      flag ? { type: 'level', who: group } : { type: 'award', who: group, points: n },
      { type: 'scores', who, [pick(['base', 'drain', 'damage', 'cut'])]: n },
      { type: 'correct', who, [pick(['wisdom', 'sanity', 'starting', 'tally'])]: n },
      { type: 'alter', who, insanity, effect: 'roll' },
      { type: 'reset-habituation', who: group },
    ]
  },
  vetoes: ['temporary', 'indefinite', 'permanent'],
  twins,
}
