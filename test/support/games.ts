import fc from 'fast-check'
import type { Campaign } from '../../src/main/campaign/campaign'
import type { CommandInput } from '../../src/shared/commands'
import { SHARED_RULESETS } from '../../src/shared/rulesets'
import { sharedRulesets } from '../../src/shared/rulesets/choosing'
import type { TwinRules } from './twins'

/** The random choices from which a move is made. `who` and `other` may be the same character. */
export interface Draw {
  campaign: Campaign
  who: string
  other: string
  /** From 0 to 12, and from 0 to 2. */
  n: number
  few: number
  flag: boolean
  loss: string
  seconds: number
  pick<const T>(options: readonly T[]): T
}

/** What `test/rulesets/<id>/games.ts` exports as `games`, to join the property tests. */
export interface RulesetGames {
  houseRules: Record<string, fc.Arbitrary<unknown>>
  /** Its fields of a new character. */
  character: Record<string, fc.Arbitrary<unknown>>
  /** One of them is played. It may be refused. */
  moves(draw: Draw): CommandInput[]
  /** What is rare, or changes the rules: for the test of any play alone. */
  oddMoves?(draw: Draw): CommandInput[]
  /** All that the GM can veto. Random play must reach each. */
  vetoes: string[]
  twins: TwinRules
}

const supplied = import.meta.glob<RulesetGames>('../rulesets/*/games.ts', { eager: true, import: 'games' })

export const RULESET_GAMES = SHARED_RULESETS.map(({ id }) => {
  const games = supplied[`../rulesets/${id}/games.ts`]
  if (!games) throw new Error(`The property tests need test/rulesets/${id}/games.ts.`)
  return { id, ...games }
})

const [keepers, others] = [true, false].map((keeps) =>
  RULESET_GAMES.filter(({ id }) => !!sharedRulesets([id])[0].keepsSanity === keeps),
)

/** The rulesets that can share a campaign: each that keeps a Sanity score, with all that do not. */
export const LINEUPS = keepers.map((keeper) => [keeper, ...others])
export type Lineup = (typeof LINEUPS)[number]

function foundingOf(lineup: Lineup) {
  const ofAll = (part: 'houseRules' | 'character') => Object.assign({}, ...lineup.map((games) => games[part]))
  return fc.record({
    name: fc.constant('Any'),
    rulesets: fc.constant(lineup.map(({ id }) => id)),
    rules: fc.record(ofAll('houseRules'), { requiredKeys: [] }),
    party: fc.array(fc.record({ name: fc.constant('Someone'), ...ofAll('character') }), {
      minLength: 3,
      maxLength: 3,
    }),
  })
}

export const anyFounding = fc.noBias(fc.oneof(...LINEUPS.map(foundingOf)))

export const foundingWith = (id: string) => foundingOf(LINEUPS.find(([keeper]) => keeper.id === id)!)

function coreMoves({ who, other, flag, seconds }: Draw): CommandInput[] {
  return [
    { type: 'advance', seconds },
    { type: 'advance', seconds },
    flag ? { type: 'start-session', after: seconds } : { type: 'end-session' },
    {
      type: 'presence',
      who: [who],
      presence: flag ? 'present' : 'benched',
      standIn: flag ? undefined : other,
    },
  ]
}

/** A move makes its command from the game as it stands. Some of them are refused. */
export const anyMove: fc.Arbitrary<(campaign: Campaign) => CommandInput> = fc
  .record({
    move: fc.noBias(fc.nat()),
    choice: fc.noBias(fc.nat()),
    place: fc.nat(2),
    few: fc.nat(2),
    n: fc.nat(12),
    flag: fc.boolean(),
    loss: fc.constantFrom('0/1d4', '1/1d10', '1d4/2d6+1', '1d10/1d100', '3d6', '2'),
    seconds: fc.constantFrom(1, 6, 18, 600, 3599, 3600, 86_400, 9_000_000),
  })
  .map(({ move, choice, place, ...drawn }) => (campaign) => {
    const { party } = campaign.world
    const draw: Draw = {
      ...drawn,
      campaign,
      who: party[place].id,
      other: party[drawn.few].id,
      pick: (options) => options[choice % options.length],
    }
    const played = RULESET_GAMES.filter(({ id }) => campaign.rulesets.includes(id))
    const moves = [...coreMoves(draw), ...played.flatMap((games) => games.moves(draw))]
    return moves[move % moves.length]
  })
