import { Refused } from '../../shared/result'
import type { Backups } from './backups'
import type { Journal } from './journal'

/** Makes backups in the background, one at a time, so that no action waits for one. */
export class BackupQueue {
  private tail = Promise.resolve()

  constructor(
    private readonly now: () => number,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** A backup is of the journal in memory, whatever has become of its file. */
  add(backups: Backups, { file, campaign }: Journal): void {
    this.run(() => {
      const { revision: records, world } = campaign
      const ending = { records, checksum: file.checksum, session: world.session.number, clock: world.clock }
      return backups.take(file.snapshot(), ending, this.now())
    })
  }

  run(work: () => Promise<void>): void {
    this.tail = this.tail
      .then(work)
      .catch((error: unknown) => this.onFailure(error instanceof Refused ? error.message : String(error)))
  }

  /** Resolves when there is nothing left to do. */
  async settle(): Promise<void> {
    const awaited = this.tail
    await awaited
    if (awaited !== this.tail) await this.settle()
  }
}
