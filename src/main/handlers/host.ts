import { version } from '../../../package.json'
import type { hostRequests } from '../../shared/api/host'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'

export function hostHandlers({ host, dataDir }: App): Handlers<typeof hostRequests> {
  return {
    'host.about': () => ({ kind: host.kind, version, dataDir }),
    'host.displays': () => host.displays(),
    'host.openPlayers': ({ display }) => host.openPlayers(display),
    'host.print': ({ paper }) => host.print(paper),
    'host.savePdf': ({ fileName, paper }) => host.savePdf(fileName, paper),
    'host.showDataFolder': () => host.showFolder(dataDir),
  }
}
