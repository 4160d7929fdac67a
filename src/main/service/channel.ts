/** Pushes to every window of one role. */
export class Channel<Push> {
  private readonly listeners = new Set<(push: Push) => void>()
  private readonly greetings: (() => Push | null)[] = []

  /** Adds to what a window is told as it connects, so that it starts in step. */
  greet(greeting: () => Push | null): void {
    this.greetings.push(greeting)
  }

  listen(listener: (push: Push) => void): () => void {
    for (const push of this.greetings.flatMap((greeting) => greeting() ?? [])) listener(push)
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  send(push: Push): void {
    for (const listener of this.listeners) listener(push)
  }

  get hasListeners(): boolean {
    return this.listeners.size > 0
  }
}
