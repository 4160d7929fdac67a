import fc from 'fast-check'
import type { BondsCharacter } from '../../../src/main/rulesets/bonds/state'
import { effectsIn } from '../../../src/shared/roll-tables'
import { PURSUIT_IDS } from '../../../src/shared/rulesets/bonds/pursuits'
import { SOURCES } from '../../../src/shared/rulesets/bonds/sources'
import type { RulesetGames } from '../../support/games'
import type { Twin, TwinRules } from '../../support/twins'

const LOSSES = ['0/1d4', '1/1d10', '1d6/3d6', '2', '1d10/1d100']
const agentOf = (character: object) => (character as BondsCharacter).agent!
const running = (game: Twin, who: string, wanted: string) =>
  agentOf(game.character(who)).insanities.find(({ kind }) => kind === wanted)?.id ?? 'none'
const horror = (n: number) => ({ type: 'bonds/check', loss: LOSSES[n % 5], source: SOURCES[n % 3] }) as const

const twins: TwinRules = {
  character: (score) => ({ bonds: { pow: score, cha: 10, bonds: [{ name: 'Spouse' }] } }),
  personal: {
    check: (g, who, n) => g.act({ ...horror(n), who: [g.id(who)] }),
    award: (g, who, n) => g.act({ type: 'bonds/award', who: [g.id(who)], points: n % 20 }),
    exhaust: (g, who, n) => g.act({ type: 'bonds/exhaust', who: [g.id(who)], exhausted: n % 2 === 0 }),
    insanity: (g, who) => g.act({ type: 'bonds/impose', who: g.id(who) }),
    home: (g, who) =>
      g.act({
        type: 'bonds/home',
        who: [g.id(who)],
        pursuits: { [g.id(who)]: { pursuit: 'therapy', bond: 1 } },
      }),
  },
  open: {
    checkAll: (g, _, n) =>
      g.act({ ...horror(n), who: g.ids(), cause: `Known only as ${g.campaign.revision}` }),
    reveal: (g) => {
      g.act({ ...horror(0), who: g.ids(), cause: 'The broadcast' })
      g.annotate({ about: 'entry', id: g.campaign.timeline.latest!.id, revealed: true })
    },
  },
  secret: {
    disorder: (g, who, n) => g.act({ type: 'bonds/impose', who: g.id(who), source: SOURCES[n % 3] }),
    alter: (g, who, n) =>
      g.act({
        type: 'bonds/alter',
        who: g.id(who),
        insanity: running(g, who, 'disorder'),
        effect: effectsIn('bonds/disorder/violence', {})[n % 8],
      }),
    episode: (g, who, n) =>
      g.act({
        type: 'bonds/episode',
        who: g.id(who),
        disorder: running(g, who, 'disorder'),
        roll: n % 2 === 0,
      }),
    end: (g, who) => g.act({ type: 'bonds/end', who: g.id(who), insanity: running(g, who, 'disorder') }),
    motivations: (g, who, n) =>
      g.act({ type: 'bonds/motivations', who: g.id(who), motivations: [{ text: `Motive ${n}` }] }),
  },
  leaks: {
    'a count of disorders': (character) => agentOf(character).insanities.length,
    motivations: (character) => agentOf(character).motivations,
  },
}

export const games: RulesetGames = {
  houseRules: {},
  character: {
    bonds: fc.record({
      pow: fc.integer({ min: 3, max: 20 }),
      cha: fc.integer({ min: 3, max: 18 }),
      bonds: fc.constant([{ name: 'Spouse' }, { name: 'Friend', score: 3 }]),
      motivations: fc.constant([{ text: 'The truth' }]),
    }),
  },
  moves({ campaign, who, n, few, flag, loss, pick }) {
    const { party } = campaign.world
    const all = party.map(({ id }) => id)
    const insanity = agentOf(party.find(({ id }) => id === who)!)?.insanities[0]?.id ?? 'none'
    const source = pick(SOURCES)
    return [
      { type: 'bonds/check', who: all, loss, source },
      { type: 'bonds/check', who: [who], loss, source, modifier: flag ? -20 : undefined },
      { type: 'bonds/check', who: [who], loss: '1', source },
      { type: 'bonds/sleep', who: [who], restless: flag ? [who] : [] },
      { type: 'bonds/home', who: [who], pursuits: { [who]: { pursuit: pick(PURSUIT_IDS), bond: few + 1 } } },
      flag ? { type: 'bonds/award', who: [who], points: '1d8' } : { type: 'bonds/motivate', who: [who] },
      flag
        ? { type: 'bonds/lore', who, unnatural: 8 * n + 3 }
        : { type: 'bonds/exhaust', who: [who], exhausted: few > 0 },
      flag
        ? { type: 'bonds/scores', who, pow: n + 1, cha: n + 1 }
        : { type: 'bonds/scores', who, sanity: 5 * n, willpower: few },
      flag
        ? {
            type: 'bonds/bonds',
            who,
            bonds: [
              { number: 1, name: 'Spouse', score: n },
              { name: 'Kim', teammate: true },
            ],
          }
        : { type: 'bonds/motivations', who, motivations: [{ text: `Motive ${n}` }] },
      { type: 'bonds/impose', who, source: flag ? source : undefined },
      { type: 'bonds/episode', who, disorder: insanity, roll: flag },
      flag
        ? { type: 'bonds/end', who, insanity }
        : { type: 'bonds/alter', who, insanity, reaction: 'flee', effect: 'bonds/rage' },
    ]
  },
  oddMoves: ({ campaign, flag }) =>
    campaign.world.party.flatMap((character) =>
      (agentOf(character)?.insanities ?? [])
        .filter(({ kind }) => kind === 'disorder')
        .map(({ id }) => ({ type: 'bonds/episode', who: character.id, disorder: id, roll: flag }) as const),
    ),
  vetoes: ['temporary-insanity', 'acute-episode', 'disorder', 'permanent'],
  twins,
}
