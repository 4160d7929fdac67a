import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Host, Store } from '../service/host'
import { writeWhole } from '../storage/files'

export function browserHost(playersUrl: () => string): Host {
  return {
    kind: 'browser',
    openStore: settingsFile,
    displays: () => [],
    openPlayers: () => ({ url: playersUrl() }),
    print: async () => 'left-to-page',
    savePdf: async () => 'left-to-page',
    showFolder: open,
  }
}

export async function open(target: string): Promise<void> {
  await (await import('open')).default(target)
}

/** The file that electron-store keeps on the desktop. Its library takes longer to load than a campaign does. */
function settingsFile(dataDir: string): Store {
  const path = join(dataDir, 'settings.json')
  const store = read(path)
  return {
    store,
    set(key, value) {
      store[key] = value
      writeWhole(path, JSON.stringify(store, null, '\t'))
    },
  }
}

/** A file that is missing or damaged holds no settings. */
function read(path: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(path, 'utf8')) }
  } catch {
    return {}
  }
}
