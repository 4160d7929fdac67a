import { tableView } from '../../../src/main/campaign/views/table'
import type { RulesetGames } from '../../support/games'

export const games: RulesetGames = {
  houseRules: {},
  character: {},
  moves: ({ who, n, few }) => [
    { type: 'gauge', who: [who], kind: 'soul', fixed: n + 1 },
    { type: 'oppose', who: [who], kind: 'soul', opponent: few + 1, penalised: n % 2 === 0 },
    { type: 'gauge-defence', who: [who], kind: 'soul', defence: few },
    { type: 'mark', who: [who], kind: 'soul', boxes: n - 4 },
  ],
  oddMoves({ campaign, who, n, flag, pick }) {
    const { cards, gaugeKinds } = tableView('', campaign)
    const group = pick([[who], cards.map(({ id }) => id)])
    const borne = cards.find(({ id }) => id === who)?.gauges ?? []
    const kind = pick([...gaugeKinds.map(({ id }) => id), ...borne.map(({ kind }) => kind)])
    const levels = [...'ABCDE'].map((name) => ({ name, penalty: -1, note: '' }))
    return [
      { type: 'edit', who, changes: { traits: [{ name: pick(['Will', 'Nerve']), level: pick([-4, 3]) }] } },
      { type: 'gauge', who: group, kind, traits: [{ name: 'Will', level: -2 }] },
      {
        type: 'define-gauge',
        kind: { id: pick([kind, undefined]), name: `G${n}`, clear: 'O', levels, final: 'X' },
      },
      flag ? { type: 'remove-gauge', who: [who], kind } : { type: 'remove-gauge-kind', kind },
      { type: 'oppose', who: group, kind, opponent: 3 },
      { type: 'mark', who: group, kind, boxes: n - 3 },
      { type: 'gauge-form', who, kind, effect: pick(['roll', null]) },
      { type: 'final-state', who, kind, declared: flag },
    ]
  },
  vetoes: [],
  twins: {
    character: () => ({}),
    setUp(g) {
      for (const kind of ['sanity', 'soul']) g.act({ type: 'gauge', who: g.ids(), kind, fixed: 2 })
    },
    personal: {
      oppose: (g, who, n) => g.act({ type: 'oppose', who: [g.id(who)], kind: 'soul', opponent: n % 4 }),
      mark: (g, who, n) => g.act({ type: 'mark', who: [g.id(who)], kind: 'sanity', boxes: (n % 16) - 4 }),
      fill: (g, who) => g.act({ type: 'mark', who: [g.id(who)], kind: 'sanity', boxes: 10 }),
      final: (g, who, n) =>
        g.act({ type: 'final-state', who: g.id(who), kind: 'soul', declared: n % 2 === 0 }),
    },
    open: {},
    secret: {
      form: (g, who) => g.act({ type: 'gauge-form', who: g.id(who), kind: 'sanity', effect: 'roll' }),
      defence: (g, who, n) =>
        g.act({ type: 'gauge-defence', who: [g.id(who)], kind: 'sanity', defence: n % 4 }),
    },
    leaks: {
      'a victim’s defence': ({ gauges }) => gauges[0].defence,
      'a gauge’s form': ({ gauges }) => gauges[0].form?.effect,
    },
  },
}
