/** Pushes to every window of one role. */
export class Channel<Push> {
  private readonly listeners = new Set<(push: Push) => void>()
  private readonly greetings: (() => Push)[] = []

  /** Adds to what a window is told as it connects, so that it starts in step. */
  greet(greeting: () => Push): void {
    this.greetings.push(greeting)
  }

  listen(listener: (push: Push) => void): () => void {
    for (const greeting of this.greetings) listener(greeting())
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  send(push: Push): void {
    for (const listener of this.listeners) listener(push)
  }

  get heard(): boolean {
    return this.listeners.size > 0
  }
}
