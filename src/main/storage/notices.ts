/** What the GM should know of that no request of theirs was refused for. Each stands until it is dismissed. */
export class Notices {
  private readonly bySubject = new Map<string, string>()
  private readonly listeners = new Set<() => void>()

  get all(): string[] {
    return [...this.bySubject.values()]
  }

  onChange(listener: () => void): void {
    this.listeners.add(listener)
  }

  post(notice: string, subject = notice): void {
    this.bySubject.set(subject, notice)
    this.changed()
  }

  withdraw(subject: string): void {
    if (this.bySubject.delete(subject)) this.changed()
  }

  dismiss(): void {
    this.bySubject.clear()
    this.changed()
  }

  private changed(): void {
    for (const listener of this.listeners) listener()
  }
}
