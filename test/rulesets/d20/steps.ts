import { sum } from '../../../src/shared/collections'
import type { Card } from '../../../src/shared/views'
import { forecast } from './forecast/odds'
import { plays, type ScenarioSteps } from '../../scenarios/steps'

export default {
  prefix: '',
  character: (fields) => ({ healBonus: 0, ...fields }),
  steps: {
    check: plays(({ who, loss, act, lingering }) => ({ type: 'check', who, loss, cause: act, lingering })),
    care: plays(({ who, healer, aim }, { id }) => ({ type: 'care', who: who[0], healer: id(healer), aim })),
    level: plays((fields) => ({ type: 'level', ...fields })),
    award: plays((fields) => ({ type: 'award', ...fields })),
    scores: plays((fields) => ({ type: 'scores', ...fields, who: fields.who[0] })),
    finishQuest: plays(({ who, act }) => ({ type: 'finish-quest', who: who[0], quest: act })),

    async downtime({ days, groups }, { app, id, act }) {
      const entry = await act({
        type: 'downtime',
        days,
        groups: groups.map(({ healer, patients }: any) => ({
          healer: id(healer),
          patients: patients.map(id),
        })),
      })
      return { hours: (await app.ask('play.report', { entry: entry.id }))?.hours }
    },

    async cast({ act: cause, quest, ...casting }, { app, act }) {
      const past =
        cause === undefined ? [] : await app.ask('play.losses', { who: casting.who[0], limit: 500 })
      const losses = past.filter((loss) => loss.cause === cause).map((loss) => loss.id)
      const entry = await act({ type: 'cast', ...casting, losses, quest: quest ? cause : undefined })
      const costs = entry.lines.flatMap(({ text }) => [...text.matchAll(/([\d,]+) XP/g)])
      return { xp: sum(costs, ([, xp]) => Number(xp.replaceAll(',', ''))) }
    },

    forecast: async ({ who, scenes }, { app }) => ({ odds: await forecast(app, who[0], scenes) }),
  },
  observe,
} satisfies ScenarioSteps

function observe({ mind }: Card) {
  const { sanity, maximum, held, slide, state, calmed, blanked, insanities } = mind!
  const indefinite = insanities.find(({ kind }) => kind === 'indefinite')
  return {
    sanity,
    maximum,
    held,
    sliding: slide !== null,
    permanent: state === 'permanent',
    calmed: calmed !== null,
    blanked: blanked !== null,
    temporary: insanities.filter(({ kind }) => kind === 'short' || kind === 'long'),
    indefinite: indefinite ? { disorder: indefinite.effect, endsAt: indefinite.endsAt } : null,
  }
}
