import type { SanityForecast } from '../../../src/shared/api/forecast'
import { CHOICE, DECLINED } from '../../../src/shared/rolls'
import type { BondsCard, BondsOdds } from '../../../src/shared/rulesets/bonds/views'
import type { Card } from '../../../src/shared/views'
import { plays, type ScenarioSteps } from '../../scenarios/steps'

const agentOn = (card: Card) => (card as BondsCard).agent!
const bondNamed = (card: Card, wanted: string) =>
  agentOn(card).bonds.find(({ name, score }) => name === wanted && score > 0)?.number

export default {
  prefix: 'bonds/',
  character: ({ bonds = {}, ...scores }) => ({
    bonds: { ...scores, bonds: Object.entries(bonds).map(([name, score]) => ({ name, score })) },
  }),
  steps: {
    check: plays((fields) => ({ type: 'bonds/check', ...fields })),
    rest: plays(({ who }) => ({ type: 'bonds/sleep', who })),
    award: plays((fields) => ({ type: 'bonds/award', ...fields })),
    lore: plays(({ who, unnatural }) => ({ type: 'bonds/lore', who: who[0], unnatural })),
    home: plays(({ who, pursuit, bond }, { app }) => {
      const cards = app.table.cards.filter(({ id }) => who.includes(id))
      const pursuits = cards.map((card) => [card.id, { pursuit, bond: bondNamed(card, bond) }])
      return { type: 'bonds/home', who, pursuits: Object.fromEntries(pursuits) }
    }),
    async forecast({ who, scenes, source }, { app }) {
      const horrors = (losses: string[]) => ({
        horrors: losses.map((loss) => ({ type: 'bonds/check', loss, source })),
      })
      const { bonds } = await app.ask('forecast.odds', { scenes: scenes.map(horrors) })
      return { odds: (bonds as SanityForecast<BondsOdds>).characters.find((odds) => odds.who === who[0]) }
    },
  },
  answer: (_, bond, card) => ({ dice: CHOICE, value: bondNamed(card, bond) ?? DECLINED }),
  observe(card) {
    const { bonds, violence, helplessness, insanities, ...scores } = agentOn(card)
    return {
      ...scores,
      bonds: Object.fromEntries(bonds.map(({ name, score }) => [name, score])),
      marks: { violence, helplessness },
      temporary: insanities.find(({ kind }) => kind === 'temporary')?.endsAt ?? null,
      disorders: insanities.filter(({ kind }) => kind === 'disorder').length,
    }
  },
} satisfies ScenarioSteps
