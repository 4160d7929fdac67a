import type { SanityForecast } from '../../../src/shared/api/forecast'
import { CHOICE, DECLINED, type KnownRoll } from '../../../src/shared/rolls'
import { BOUT_EFFECTS } from '../../../src/shared/rulesets/percentile/bouts'
import type { PercentileCard, PercentileOdds } from '../../../src/shared/rulesets/percentile/views'
import type { Card } from '../../../src/shared/views'
import { plays, type ScenarioSteps } from '../../scenarios/steps'

const inSummary = (who: string): KnownRoll => ({
  who,
  name: 'percentile/telling',
  dice: CHOICE,
  value: 1,
  by: 'gm',
})

export default {
  prefix: 'percentile/',
  character: (percentile) => ({ percentile }),
  steps: {
    check: ({ summary, ...fields }, { act }) =>
      act({ type: 'percentile/check', ...fields }, summary ? fields.who.map(inSummary) : []),
    tome: plays(({ who, loss, gain }) => ({
      type: 'percentile/check',
      who,
      loss,
      tome: { initialGain: gain, fullGain: gain, rating: 0 },
    })),
    reality: plays(({ who }) => ({ type: 'percentile/reality', who })),
    believe: plays(({ who }) => ({ type: 'percentile/believe', who })),
    rest: plays(({ who }) => ({ type: 'percentile/rest', who })),
    develop: plays(({ who }) => ({ type: 'percentile/develop', who })),
    award: plays((fields) => ({ type: 'percentile/award', ...fields })),
    selfHelp: plays((fields) => ({ type: 'percentile/self-help', ...fields })),
    treat: plays(({ who, months, setting, chance }) => ({
      type: 'percentile/care',
      months,
      patients: who.map((who: string) => ({ who, setting, chance })),
    })),
    async forecast({ who, scenes }, { app }) {
      const { percentile } = await app.ask('forecast.odds', {
        scenes: scenes.map((day: string[]) => ({
          horrors: day.map((loss) => ({ type: 'percentile/check', loss })),
        })),
      })
      return {
        odds: (percentile as SanityForecast<PercentileOdds>).characters.find((odds) => odds.who === who[0]),
      }
    },
  },
  answer: (_, taken) => ({ dice: CHOICE, value: taken ? 1 : DECLINED }),
  observe,
} satisfies ScenarioSteps

function observe(card: Card) {
  const { sanity, maximum, luck, tally, madnesses, connection } = (card as PercentileCard).percentile!
  const all = (wanted: string) => madnesses.filter(({ kind }) => kind === wanted)
  const [bout] = all('bout')
  return {
    sanity,
    maximum,
    luck,
    tally: tally?.points ?? 0,
    bout: bout
      ? { row: (Object.keys(BOUT_EFFECTS).indexOf(bout.effect!) % 10) + 1, endsAt: bout.endsAt }
      : null,
    temporary: all('temporary')[0]?.endsAt ?? null,
    indefinite: all('indefinite').length > 0,
    permanent: all('permanent').length > 0,
    phobias: all('phobia').length,
    manias: all('mania').length,
    connection: connection !== '',
  }
}
