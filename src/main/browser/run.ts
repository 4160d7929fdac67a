import type { Flags } from '../launch/flags'
import { launchService, STOP_SIGNALS, turnOnPhones } from '../launch/service'
import type { Host } from '../service/host'
import { settingsFile } from './settings-file'
import { serve, type Server } from './server'

/** Serves the app until the process is told to stop. */
export async function runInBrowser(flags: Flags, pages: string): Promise<void> {
  const host = browserHost(() => server.address('players'))
  const service = await launchService(flags, host, pages)
  const server: Server = await serve(service, pages)
  const phonesUrl = await turnOnPhones(service, flags)

  const stop = async (): Promise<void> => {
    server.close()
    await service.close()
    process.exit()
  }
  let stopping: Promise<void> | undefined
  for (const signal of STOP_SIGNALS) process.on(signal, () => (stopping ??= stop()))

  console.log(`Wits End, for the GM:  ${server.address('gm')}`)
  console.log(`The players’ display:  ${server.address('players')}`)
  if (phonesUrl) console.log(`Players’ phones:       ${phonesUrl}`)
  console.log('Press Ctrl+C to stop.')
  if (flags.open) {
    await open(server.address('gm')).catch(() =>
      console.error('No browser would open: use the address above.'),
    )
  }
}

async function open(target: string): Promise<void> {
  await (await import('open')).default(target)
}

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
