/** What a listener on a shared network puts up with. A table of a dozen phones stays far inside them. */
export const PHONE_LIMITS = {
  messageBytes: 1024,
  /** In `periodMs`: on one socket, and from one address. */
  messages: 40,
  requests: 300,
  periodMs: 5000,
  /** In all. One address may have a quarter of each. */
  connections: 256,
  sockets: 64,
  /** Phones that wait to be let in. */
  asking: 24,
} as const

/** Counts what each sender has sent in the present period. */
export class Allowance {
  private readonly used = new Map<string, number>()
  private since = -Infinity

  constructor(private readonly most: number) {}

  spend(sender = ''): boolean {
    const now = performance.now()
    if (now - this.since >= PHONE_LIMITS.periodMs) {
      this.since = now
      this.used.clear()
    }
    const used = (this.used.get(sender) ?? 0) + 1
    this.used.set(sender, used)
    return used <= this.most
  }
}

/** Counts the connections that are open, so that no one address can take every place. */
export class Places {
  private readonly taken = new Map<object, string | undefined>()

  constructor(private readonly most: number) {}

  /** The place is given back when the connection closes. */
  take(connection: NodeJS.EventEmitter, address: string | undefined): boolean {
    const own = [...this.taken.values()].filter((other) => other === address)
    if (this.taken.size >= this.most || own.length >= this.most / 4) return false
    this.taken.set(connection, address)
    connection.once('close', () => this.taken.delete(connection))
    return true
  }
}
