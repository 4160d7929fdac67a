import fc from 'fast-check'
import type { Campaign } from '../../src/main/campaign/campaign'
import { refundableLosses } from '../../src/main/rulesets/d20/past-losses'
import type { CommandInput } from '../../src/shared/commands'
import { INSANITY_KINDS } from '../../src/shared/rulesets/d20/insanity'
import { SPELL_IDS } from '../../src/shared/rulesets/d20/spells'

const int = (min: number, max: number) => fc.integer({ min, max })

export const anyFounding = fc.record({
  name: fc.constant('Any'),
  rulesets: fc.constant<RulesetId[]>(['d20', 'gauges']),
  rules: fc.record(
    {
      permanentAt: fc.constantFrom('minus-wisdom', 'minus-ten', 'below-zero'),
      indefiniteWindow: fc.constantFrom('hour', 'single-roll', 'off'),
      severeShockIsLong: fc.boolean(),
      habituation: fc.boolean(),
      resistance: fc.constantFrom('off', 'level', 'wisdom'),
    },
    { requiredKeys: [] },
  ),
  party: fc.array(
    fc.record({
      name: fc.constant('Someone'),
      wisdom: int(3, 22),
      healRanks: int(4, 9),
      healBonus: int(0, 15),
    }),
    { minLength: 3, maxLength: 3 },
  ),
})

type Move = (campaign: Campaign) => CommandInput

/** A move makes its command from the game as it stands. Some of them are refused. */
export const anyMove: fc.Arbitrary<Move> = fc
  .record({
    kind: int(0, 19),
    a: int(0, 2),
    b: int(0, 2),
    n: int(0, 12),
    flag: fc.boolean(),
    loss: fc.constantFrom('0/1d4', '1/1d10', '1d4/2d6+1', '1d10/1d100', '3d6', '2'),
    seconds: fc.constantFrom(1, 6, 18, 600, 3599, 3600, 86_400, 9_000_000),
    spell: fc.constantFrom(...SPELL_IDS, 'mind-blank'),
  })
  .map(({ kind, a, b, n, flag, loss, seconds, spell }) => (campaign) => {
    const { party } = campaign.world
    const [who, other] = [party[a].id, party[b].id]
    const insanity = party[a].mind!.insanities[0]?.id ?? 'none'
    const losses =
      spell === 'atonement' ? [...refundableLosses(campaign, who)].slice(0, 2).map(({ id }) => id) : undefined
    const commands: CommandInput[] = [
      { type: 'check', who: party.map(({ id }) => id), loss, lingering: flag },
      { type: 'check', who: [who], loss, creature: 'Ghoul' },
      { type: 'check', who: [who], loss, lingering: true },
      { type: 'advance', seconds },
      { type: 'advance', seconds },
      { type: 'care', who, healer: other, aim: flag ? 'stabilise' : 'snap-out' },
      { type: 'downtime', days: n + 1, groups: [{ healer: other, patients: [who] }] },
      { type: 'cast', spell, who: [who], casterLevel: n + 1, losses, quest: flag ? 'The bell' : undefined },
      { type: 'cast', spell, who: [who], casterLevel: n + 1, losses },
      { type: 'finish-quest', who, quest: 'The bell' },
      flag ? { type: 'level', who: [who] } : { type: 'award', who: [who], points: n },
      flag ? { type: 'scores', who, drain: n } : { type: 'scores', who, cut: 3 * n, damage: b },
      { type: 'impose', who, kind: INSANITY_KINDS[n % 4] },
      flag ? { type: 'end-insanity', who, insanity } : { type: 'alter', who, insanity, seconds },
      flag ? { type: 'correct', who, wisdom: n + 5 } : { type: 'correct', who, sanity: 5 * n - 5, tally: b },
      { type: 'gauge', who: [who], kind: 'soul', fixed: n + 1 },
      { type: 'oppose', who: [who], kind: 'soul', opponent: b + 1 },
      { type: 'mark', who: [who], kind: 'soul', boxes: n - 4 },
      flag ? { type: 'start-session', after: seconds } : { type: 'end-session' },
      {
        type: 'presence',
        who: [who],
        presence: flag ? 'present' : 'benched',
        standIn: flag ? undefined : other,
      },
    ]
    return commands[kind]
  })
