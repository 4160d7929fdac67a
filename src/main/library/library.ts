import type { System } from '../../shared/commands'
import { suits, type Horror } from '../../shared/horror'

/** The horrors that all campaigns share. */
export class Library {
  private readonly horrors = new Map<string, Horror>()

  constructor(readonly dataDir: string) {}

  get(id: string): Horror | undefined {
    return this.horrors.get(id)
  }

  /** Best match first. */
  search(text: string, limit: number, system: System = 'both'): Horror[] {
    return [...this.horrors.values()]
      .filter((horror) => suits(horror, system) && horror.name.toLowerCase().includes(text.toLowerCase()))
      .slice(0, limit)
  }
}
