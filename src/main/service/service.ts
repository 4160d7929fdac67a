import { randomInt } from 'node:crypto'
import { networkInterfaces } from 'node:os'
import { needsItsCampaign, requests, type Pushes, type RequestName, type Role } from '../../shared/api'
import type { Handlers } from '../../shared/api/request'
import { parse } from '../../shared/parse'
import { refuse, Refused, type Result } from '../../shared/result'
import { fairDice, type DiceSource } from '../engine/dice'
import { barHandlers } from '../handlers/bar'
import { campaignsHandlers } from '../handlers/campaigns'
import { displayHandlers } from '../handlers/display'
import { exchangeHandlers } from '../handlers/exchange'
import { forecastHandlers } from '../handlers/forecast'
import { historyHandlers } from '../handlers/history'
import { hostHandlers } from '../handlers/host'
import { libraryHandlers } from '../handlers/library'
import { notesHandlers } from '../handlers/notes'
import { pendingHandlers, phonesHandlers } from '../handlers/phones'
import { playHandlers } from '../handlers/play'
import { playersHandlers } from '../handlers/players'
import { rulesetHandlers } from '../handlers/rulesets'
import { tablesHandlers } from '../handlers/tables'
import { Library } from '../library/library'
import type { Interfaces } from '../phones/adapters'
import { Phones } from '../phones/phones'
import { CurrentCampaign } from '../storage/current-campaign'
import { lockFolder, type Lock } from '../storage/lock'
import { Settings } from '../storage/settings'
import type { App } from './app'
import { Channel } from './channel'
import { PlayersDisplay } from './display'
import type { Host } from './host'
import { PendingAction } from './pending'
import { wirePushes } from './pushes'

export interface ServiceOptions {
  dataDir: string
  host: Host
  /** The built renderer, from which phones are served. */
  pages?: string
  /** The folder's lock, if the host has taken it already. */
  lock?: Lock
  interfaces?: () => Interfaces
  dice?: DiceSource
  now?: () => number
}

/** The whole app behind one gate. A host carries calls and pushes between it and the windows. */
export interface Service {
  /** `campaign` is the one that the request was made in. Left out, it is whichever is open. */
  call(role: Role, name: unknown, input: unknown, campaign?: string | null): Promise<Result<unknown>>
  listen<R extends Role>(role: R, listener: (push: Pushes[R]) => void): () => void
  close(): Promise<void>
}

/** Throws `Refused` if another copy of the app is using the folder. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const {
    dataDir,
    host,
    pages = '',
    interfaces = networkInterfaces,
    dice = fairDice(randomInt),
    now = Date.now,
  } = options
  const lock = options.lock ?? (await lockFolder(dataDir))
  const settings = new Settings(dataDir, host.openStore)
  const channels: { [R in Role]: Channel<Pushes[R]> } = { gm: new Channel(), players: new Channel() }
  const current = new CurrentCampaign(dataDir, settings, now)
  const display = new PlayersDisplay(current, settings)
  const pending = new PendingAction(current, dice)
  const app: App = {
    dataDir,
    host,
    settings,
    current,
    library: new Library(dataDir, now),
    display,
    pending,
    phones: new Phones({ current, settings, display, pending, now, pages, interfaces }),
    dice,
    now,
    ...channels,
  }
  wirePushes(app)
  const handlers: Handlers<typeof requests> = {
    ...barHandlers(app),
    ...campaignsHandlers(app),
    ...displayHandlers(app),
    ...exchangeHandlers(app),
    ...forecastHandlers(app),
    ...historyHandlers(app),
    ...hostHandlers(app),
    ...libraryHandlers(app),
    ...notesHandlers(app),
    ...pendingHandlers(app),
    ...phonesHandlers(app),
    ...playHandlers(app),
    ...playersHandlers(app),
    ...rulesetHandlers(app),
    ...tablesHandlers,
  }

  return {
    async call(role, name, input, campaign = current.id) {
      try {
        if (role !== 'gm') refuse('forbidden', 'The players’ display cannot ask for anything.')
        if (!isRequestName(name)) refuse('unknown-request', 'That is not a request that Wits End knows.')
        if (campaign !== current.id && needsItsCampaign(name))
          refuse('other-campaign', 'That was meant for a campaign that is no longer open.')
        const handle = handlers[name] as (input: unknown) => unknown
        return { ok: true, value: await handle(parse(requests[name].input, input)) }
      } catch (error) {
        if (error instanceof Refused) return { ok: false, refusal: error.refusal }
        console.error(error)
        return { ok: false, refusal: { code: 'fault', message: `Something went wrong: ${String(error)}` } }
      }
    },
    listen: (role, listener) => channels[role].listen(listener),
    async close() {
      await app.phones.turnOff()
      await current.close()
      app.library.close()
      await lock.release()
    },
  }
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(requests, name)
}
