import { setImmediate } from 'node:timers/promises'
import type { forecastRequests } from '../../shared/api/forecast'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'
import { asNextCheckFindsIt, plansOf } from '../campaign/planning'
import { forecast } from '../rules/forecast/forecast'
import { therapyOdds } from '../rules/forecast/therapy'

const SLICE_MS = 2

export function forecastHandlers({ desk, dice, now }: App): Handlers<typeof forecastRequests> {
  return {
    'forecast.odds': ({ scenes }) =>
      givingWay(forecast(asNextCheckFindsIt(desk.campaign, { dice, at: now() }), scenes)),
    'forecast.therapy': (group) => therapyOdds(desk.campaign.world, group),
    'forecast.plans': () => plansOf(desk.campaign),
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
