import type { forecastRequests } from '../../shared/api/forecast'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { asNextCheckFindsIt, plansOf, strike, strikeCopy } from '../campaign/planning'
import { inSlices } from '../tasks/slices'
import { forecast } from '../forecast/forecast'
import { therapyOdds } from '../rulesets/d20/forecast/therapy'

export function forecastHandlers({ desk, dice, now }: App): Handlers<typeof forecastRequests> {
  return {
    'forecast.odds': ({ scenes }) =>
      inSlices(forecast(asNextCheckFindsIt(desk.campaign, { dice, at: now() }), scenes)),
    'forecast.therapy': (group) => therapyOdds(desk.campaign.world, group),
    'forecast.strike': ({ entry, ...slot }) => strike(desk.campaign, slot, entry, now()),
    'forecast.met': ({ entry }) => strikeCopy(desk.campaign, entry, now()),
    'forecast.plans': () => plansOf(desk.campaign),
  }
}
