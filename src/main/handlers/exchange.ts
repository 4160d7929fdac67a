import type { exchangeRequests } from '../../shared/api/exchange'
import type { Handlers } from '../../shared/api/request'
import type { Horror } from '../../shared/horror'
import { tableView } from '../campaign/views/table'
import { horrorsCsv } from '../exchange/horror-columns'
import { historyCsv } from '../exchange/history-export'
import { readHorrors } from '../exchange/horror-import'
import { partyCsv } from '../exchange/party-export'
import { readParty } from '../exchange/party-import'
import { openSource, openSources } from '../exchange/sources'
import { suiting } from '../library/starters'
import type { App } from '../service/app'
import { withProgress } from '../tasks/slices'

export function exchangeHandlers({ library, current, gm }: App): Handlers<typeof exchangeRequests> {
  const horrors = (): Horror[] => library.all().filter(suiting(current.ifOpen))
  return {
    'exchange.readParty': async ({ sources, columns }) =>
      readParty(await openSources(sources), current.campaign.rulesets, columns, current.campaign.world.rules),
    'exchange.readHorrors': async ({ source, kind, columns }) =>
      readHorrors(await openSource(source), horrors(), kind, columns),
    'exchange.partyCsv': () => partyCsv(tableView('', current.campaign)),
    'exchange.historyCsv': () =>
      withProgress(gm, 'Exporting', (report) => historyCsv(current.campaign, report)),
    'exchange.horrorsCsv': () => horrorsCsv(horrors()),
  }
}
