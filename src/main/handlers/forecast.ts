import { setImmediate } from 'node:timers/promises'
import type { forecastRequests } from '../../shared/api/forecast'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'
import { rehearse } from '../campaign/acting'
import type { Campaign } from '../campaign/campaign'
import { Cup } from '../rules/cup'
import { forecast } from '../rules/forecast/forecast'
import { therapyOdds } from '../rules/forecast/therapy'
import { hasMind, type World } from '../rules/world'

const SLICE_MS = 2

export function forecastHandlers({ desk, dice, now }: App): Handlers<typeof forecastRequests> {
  /** The next check may begin a new session, and so clear habituation. A check that costs nothing shows that. */
  function asNextCheckFindsIt(campaign: Campaign): World {
    const someone = campaign.world.party.find(hasMind)
    if (!someone) return campaign.world
    return rehearse(
      campaign,
      { command: { type: 'check', who: [someone.id], loss: '0' } },
      new Cup(dice),
      now(),
    ).world
  }

  return {
    'forecast.odds': ({ scenes }) => givingWay(forecast(asNextCheckFindsIt(desk.campaign), scenes)),
    'forecast.therapy': (group) => therapyOdds(desk.campaign.world, group),
    'forecast.plans': () =>
      desk.campaign.margins.all('plan').flatMap(({ id, plan }) => (plan ? { id, plan } : [])),
  }
}

/** Runs long work in short slices, so that other requests are answered meanwhile. */
async function givingWay<T>(work: Generator<void, T>): Promise<T> {
  let since = performance.now()
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (performance.now() - since < SLICE_MS) continue
    await setImmediate()
    since = performance.now()
  }
}
