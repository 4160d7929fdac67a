import { setFlagsFromString } from 'node:v8'
import { startService, type Service, type ServiceOptions } from '../service/service'
import type { Flags } from './flags'

/** Starts the service as the flags ask. A sample that cannot be opened does not keep the GM out. */
export async function launchService(
  { dataDir, demo }: Flags,
  options: Omit<ServiceOptions, 'dataDir'>,
): Promise<Service> {
  const service = await startService({ dataDir, ...options })
  if (demo) await openSample(service)
  // Left alone, V8 lets garbage grow to three times a long campaign's own size before it collects any.
  setFlagsFromString('--heap-growing-percent=20')
  return service
}

export async function openSample(service: Service): Promise<void> {
  const result = await service.call('gm', 'campaigns.sample', {})
  if (!result.ok) console.error(`The sample campaign did not open. ${result.refusal.message}`)
}

/** Gives the address to join at, if the flags ask for phones. A network that is not there does not keep the GM out. */
export async function turnOnPhones(service: Service, { phones }: Partial<Flags>): Promise<string | null> {
  if (!phones) return null
  const result = await service.call('gm', 'phones.on', phones === true ? {} : { address: phones })
  if (!result.ok) console.error(`Phones are off. ${result.refusal.message}`)
  return result.ok ? String(result.value) : null
}
