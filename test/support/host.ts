import { browserHost } from '../../src/main/browser/host'
import type { Host } from '../../src/main/service/host'

/** The browser host, with real settings on disk, that opens nothing. */
export const testHost: Host = {
  ...browserHost(() => 'http://127.0.0.1/players/'),
  showFolder: async () => {},
}
