import Conf from 'conf'
import open from 'open'
import type { Host } from '../service/host'

export function browserHost(playersUrl: () => string): Host {
  return {
    kind: 'browser',
    openStore: (dataDir) => new Conf({ cwd: dataDir, configName: 'settings', clearInvalidConfig: true }),
    displays: () => [],
    openPlayers: () => ({ url: playersUrl() }),
    print: async () => 'left-to-page',
    savePdf: async () => 'left-to-page',
    async showFolder(path) {
      await open(path)
    },
  }
}
