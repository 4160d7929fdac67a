import { STOP_SIGNALS } from '../launch/exit'
import type { Flags } from '../launch/flags'
import type { Service } from '../service/service'
import { lockFolder } from '../storage/lock'
import { browserHost, open } from './host'
import { serve } from './server'

/** Serves the app until the process is told to stop. The browser gets under way while the service loads. */
export async function runInBrowser(flags: Flags, pages: string): Promise<void> {
  const lock = await lockFolder(flags.dataDir)
  const server = await serve(pages)

  async function start(): Promise<Service> {
    console.log(`Wits End, for the GM:  ${server.address('gm')}`)
    console.log(`The players’ display:  ${server.address('players')}`)
    if (flags.open) {
      await open(server.address('gm')).catch(() =>
        console.error('No browser would open: use the address above.'),
      )
    }
    const { launchService, turnOnPhones } = await import('../launch/service')
    const { carrySockets } = await import('./sockets')
    const host = browserHost(() => server.address('players'))
    const service = await launchService(flags, { host, pages, lock })
    server.carry(carrySockets(service))
    const phonesUrl = await turnOnPhones(service, flags)
    if (phonesUrl) console.log(`Players’ phones:       ${phonesUrl}`)
    console.log('Press Ctrl+C to stop.')
    return service
  }

  async function stop(): Promise<void> {
    const service = await starting
    server.close()
    await service.close()
    process.exit()
  }

  let stopping: Promise<void> | undefined
  for (const signal of STOP_SIGNALS) process.on(signal, () => (stopping ??= stop()))
  const starting = start()
  await starting
}
