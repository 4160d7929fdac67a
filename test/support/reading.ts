import type { TestApp } from './service'

/** Asks for every view of the open campaign, and gives the answers, refusals among them. */
export async function readEverything(app: TestApp) {
  const { ids, table } = app
  const log = await app.call('play.log', { limit: 500 })
  const downtimes = log.ok ? log.value.filter(({ type }) => type === 'downtime') : []
  const chart = await app.call('history.chart', { who: ids, width: 500 })
  const measures = chart.ok ? chart.value.measures : []
  const sessions = Array.from({ length: table.session.number + 1 }, (_, place) => place + 1)
  const subjects = [
    { of: 'campaign' as const },
    ...sessions.map((number) => ({ of: 'session' as const, number })),
    ...ids.map((who) => ({ of: 'character' as const, who })),
  ]
  return Promise.all([
    log,
    app.call('display.preview', {}),
    app.call('exchange.partyCsv', {}),
    app.call('exchange.historyCsv', {}),
    app.call('forecast.plans', {}),
    app.call('history.sessions', {}),
    app.call('history.search', { text: 'e', limit: 500 }),
    app.call('history.summary', { of: 'tracker' }),
    chart,
    ...measures.map(({ id }) => app.call('history.chart', { who: ids, measure: id, width: 500 })),
    ...downtimes.map(({ id }) => app.call('play.report', { entry: id })),
    ...subjects.flatMap((subject) =>
      [false, true].map((players) => app.call('history.summary', { ...subject, players })),
    ),
    ...ids.flatMap((who) => [
      app.call('history.character', { who }),
      app.call('play.losses', { who }),
      app.call('play.scars', { who }),
      app.call('players.secrets', { who }),
      app.call('history.summary', { of: 'slip', who }),
    ]),
  ])
}
