import { onTestFinished } from 'vitest'
import type { Host } from '../../../src/main/service/host'
import { testHost } from '../../support/host'
import { BarePhone, turnOnPhones } from '../../support/phones'
import { startApp, type AppOptions } from '../../support/service'
import type { Pushes } from '../../../src/shared/api'

const NAMES = ['Tobren', 'Mirela', 'Ysolde']

/** Tests run side by side, so each begins on a free port of its own. */
export const host: Host = {
  ...testHost,
  openStore(dataDir) {
    const store = testHost.openStore(dataDir)
    if (!Object.hasOwn(store.store!, 'phones'))
      store.set('phones', { address: null, port: 0, asksRolls: true })
    return store
  },
}

/** A party of three with phones turned on, and nobody seated yet. */
export async function phoneTable(options: AppOptions = {}) {
  const party = NAMES.map((name) => ({ name, wisdom: 10 }))
  const app = await startApp({
    campaign: { rulesets: ['d20'], party },
    host,
    interfaces: () => ({}),
    ...options,
  })
  let closing: Promise<void> | undefined
  const close = () => (closing ??= app.close())
  onTestFinished(close)
  const pushes: Pushes['gm'][] = []
  app.service.listen('gm', (push) => pushes.push(push))
  const url = await turnOnPhones(app.ask)

  return {
    app,
    url,
    close,
    ask: app.ask,
    seat: (...who: string[]) => BarePhone.seat(app.ask, url, who),
    status: () => pushes.findLast((push) => push.topic === 'phones')!,
    pending: () => pushes.findLast((push) => push.topic === 'pending')!.pending,
    /** The latest entry's rolls, as `Tobren check 77 table`. */
    async rolls() {
      const [{ lines }] = await app.ask('play.log', { limit: 1 })
      return lines.flatMap((line) =>
        line.rolls.map(({ name, value, by }) => `${line.name} ${name} ${value} ${by}`),
      )
    },
  }
}
