import { z } from 'zod'
import { preferences, type Preferences } from '../../shared/api/campaigns'
import type { Store } from '../service/host'

/** `phone` is the hash of a token, and `who` its characters. */
const seat = z.object({ phone: z.string(), campaign: z.string(), who: z.array(z.string()) })
export type Seat = z.output<typeof seat>

/** Where phones were last served, so that they find it again. Whether they are on is never kept. */
const phones = z.object({
  address: z.string().nullable(),
  port: z.int().min(0).max(65_535),
  asksRolls: z.boolean(),
})

/** Each setting falls back by itself, so one bad value does not cost the others. */
const stored = z.object({
  lastCampaign: z.string().nullable().catch(null),
  curtain: z.boolean().catch(false),
  seats: z.array(seat).catch([]),
  phones: phones.catch({ address: null, port: 27_513, asksRolls: true }),
  theme: preferences.shape.theme.catch('dark'),
  paper: preferences.shape.paper.catch('A4'),
})
type Stored = z.output<typeof stored>

/** Conveniences only: if the file cannot be read or written, they last until the app is closed. */
export class Settings {
  private values: Stored = stored.parse({})
  private store: Store | undefined

  constructor(dataDir: string, openStore: (dataDir: string) => Store) {
    try {
      this.store = openStore(dataDir)
      this.values = stored.parse(this.store.store)
    } catch (error) {
      console.warn(`The settings could not be read, so the defaults apply. ${String(error)}`)
    }
  }

  get lastCampaign(): string | null {
    return this.values.lastCampaign
  }

  get curtain(): boolean {
    return this.values.curtain
  }

  get seats(): Seat[] {
    return this.values.seats
  }

  get phones(): Stored['phones'] {
    return this.values.phones
  }

  get preferences(): Preferences {
    return preferences.parse(this.values)
  }

  change(changes: Partial<Stored>): void {
    const changed = Object.entries(changes).filter(
      ([key, value]) => value !== undefined && value !== this.values[key as keyof Stored],
    )
    this.values = { ...this.values, ...Object.fromEntries(changed) }
    try {
      for (const [key, value] of changed) this.store?.set(key, value)
    } catch (error) {
      console.warn(`The settings could not be saved. ${String(error)}`)
    }
  }
}
