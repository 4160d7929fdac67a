import type { forecastRequests } from '../../shared/api/forecast'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { asNextHorrorFindsIt, metBy, plansOf, strike, strikeCopy } from '../campaign/planning'
import { tonight, turnTo } from '../campaign/tonight'
import { inSlices } from '../tasks/slices'
import { forecast } from '../forecast/forecast'

export function forecastHandlers({ current, dice, now }: App): Handlers<typeof forecastRequests> {
  return {
    'forecast.odds': ({ scenes }) =>
      inSlices(forecast(asNextHorrorFindsIt(current.campaign, { dice, at: now() }), scenes)),
    'forecast.strike': ({ entry, ...slot }) => strike(current.campaign, slot, entry, now()),
    'forecast.met': ({ entry }) => strikeCopy(current.campaign, entry, now()),
    'forecast.plans': () => plansOf(current.campaign),
    'forecast.tonight': () => tonight(current.campaign),
    'forecast.turnTo': (slot) => turnTo(current.campaign, slot, now()),
    'forecast.metBy': ({ tomes }) => metBy(current.campaign, tomes),
  }
}
