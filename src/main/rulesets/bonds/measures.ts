import { sum } from '../../../shared/collections'
import type { PublicPhrase } from '../../../shared/players'
import { signed } from '../../../shared/words'
import type { Measure } from '../../campaign/measures/measure'
import { sanityBand, sanityMeasure } from '../../campaign/measures/sanity'
import { eventsOf, isOwn } from './events'
import { maximumSanity } from './rules/thresholds'
import type { BondsCharacter, BondsWorld } from './state'

const MARKS = {
  temporary: 'temporary',
  episode: 'temporary',
  disorder: 'disorder',
  permanent: 'permanent',
} as const

const SANITY = sanityMeasure<BondsWorld>({
  id: 'bonds/sanity',
  read: ({ agent }) => agent?.sanity,
  maximum: ({ agent }) => (agent ? maximumSanity(agent) : undefined),
  mark: (event) =>
    isOwn(event) && event.type === 'bonds/insanity-began' && !event.old
      ? MARKS[event.insanity.kind]
      : undefined,
  band: ({ agent }) => (agent?.sanity ? sanityBand(agent.sanity, agent.starting) : 'lost'),
  moved: ({ events }) =>
    sum(eventsOf(events, 'bonds/sanity-changed'), ({ by, change }) => (by === 'gm' ? 0 : change)),
})

/** All of an agent's bonds, added up. */
const BONDS: Measure<BondsWorld> = {
  id: 'bonds/bonds',
  name: 'Bonds',
  bands: [],
  read: ({ agent }) => (agent ? sum(agent.bonds, ({ score }) => score) : undefined),
  parts: ({ agent }) =>
    (agent?.bonds ?? []).map(({ number, name }) => ({
      name,
      read: (then) => then.agent?.bonds.find((bond) => bond.number === number)?.score,
    })),
  maximum: () => undefined,
  say: signed,
}

const WILL = {
  holding: { state: 'Holding', band: 'steady', phrase: { text: 'finds their strength again', tone: 'good' } },
  collapsing: { state: 'Near collapse', band: 'breaking', phrase: { text: 'is near collapse', tone: 'bad' } },
  helpless: { state: 'Helpless', band: 'slipping', phrase: { text: 'collapses', tone: 'grave' } },
} as const

const willpowerOf = ({ agent }: BondsCharacter): number => agent?.willpower ?? 0

function willOf(character: BondsCharacter): (typeof WILL)[keyof typeof WILL] {
  const willpower = willpowerOf(character)
  return willpower > 2 ? WILL.holding : willpower > 0 ? WILL.collapsing : WILL.helpless
}

const WILLPOWER: Measure<BondsWorld> = {
  id: 'bonds/willpower',
  name: 'Willpower',
  bands: [],
  read: ({ agent }) => agent?.willpower,
  maximum: ({ agent }) => agent?.pow,
  say: signed,
  players: {
    standing(character) {
      const { state, band } = willOf(character)
      return {
        label: 'Willpower',
        state,
        band,
        figures: { value: willpowerOf(character), maximum: character.agent?.pow ?? 0 },
      }
    },
    inNumbers({ events }): PublicPhrase[] {
      const spent = sum(eventsOf(events, 'bonds/spent'), ({ points }) => points)
      const regained = sum(eventsOf(events, 'bonds/willpower-regained'), ({ points }) => points)
      if (spent > 0) return [{ text: `spends ${spent} Willpower`, tone: 'bad' }]
      return regained > 0 ? [{ text: `regains ${regained} Willpower`, tone: 'good' }] : []
    },
    inWords: ({ before, after }) =>
      before.agent && willOf(before) !== willOf(after) ? [willOf(after).phrase] : [],
  },
}

export const MEASURES = [{ ...SANITY, beside: BONDS.id }, BONDS, WILLPOWER]
