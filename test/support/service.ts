import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { JournalRecord } from '../../src/main/campaign/records'
import { startService, type ServiceOptions } from '../../src/main/service/service'
import { CurrentCampaign } from '../../src/main/storage/current-campaign'
import { Settings } from '../../src/main/storage/settings'
import type { Answer, Input, RequestName } from '../../src/shared/api'
import { completeTable } from '../../src/shared/api/play'
import type { CommandInput } from '../../src/shared/commands'
import type { Founding } from '../../src/shared/founding'
import { Refused, type Result } from '../../src/shared/result'
import type { TableView } from '../../src/shared/views'
import { testHost } from './host'

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'wits-end-'))

/** Puts a campaign in a data folder as the one that the next launch opens. */
export async function shelve(dataDir: string, records: JournalRecord[]) {
  const current = new CurrentCampaign(dataDir, new Settings(dataDir, testHost.openStore), Date.now)
  const id = await current.shelf.create(records)
  current.open(id)
  await current.close()
  return id
}

export interface AppOptions extends Partial<ServiceOptions> {
  /** A campaign to found, or the records of one, to have open from the start. */
  campaign?: Omit<Founding, 'name'> | JournalRecord[]
}

/** The service as a GM's window sees it. A folder that it made itself is removed on closing. */
export async function startApp({ campaign, ...options }: AppOptions = {}) {
  const dataDir = options.dataDir ?? tempFolder()
  if (Array.isArray(campaign)) await shelve(dataDir, campaign)
  const service = await startService({ host: testHost, ...options, dataDir })
  let table: TableView | null = null
  service.listen('gm', (push) => {
    if (push.topic === 'table') table = push.table && completeTable(push.table, table)
  })

  const call = <Name extends RequestName>(name: Name, input: Input<Name>) =>
    service.call('gm', name, input) as Promise<Result<Answer<Name>>>

  /** Throws a refusal. */
  async function ask<Name extends RequestName>(name: Name, input: Input<Name>) {
    const result = await call(name, input)
    if (!result.ok) throw new Refused(result.refusal)
    return result.value
  }

  if (campaign && !Array.isArray(campaign)) await ask('campaigns.create', { name: 'Test', ...campaign })

  return {
    dataDir,
    service,
    call,
    ask,
    get table() {
      return table!
    },
    get ids() {
      return table!.cards.map(({ id }) => id)
    },
    /** Plays a command, past any warning, and gives its entry. */
    async act(command: CommandInput, rolls: Input<'play.act'>['rolls'] = []) {
      const outcome = await ask('play.act', { command, rolls, confirmed: true })
      if (outcome.status !== 'done') throw new Error(`The action ${outcome.status}.`)
      return outcome.entry
    },
    async close() {
      await service.close()
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true })
    },
  }
}

export type TestApp = Awaited<ReturnType<typeof startApp>>
