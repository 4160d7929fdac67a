import type { CommandInput } from '../../shared/commands'

export type Threat = { loss: string; creature?: string } | { oppose: CommandInput }

class Previewed {
  value = $state.raw<Threat | null>(null)
}

/** The loss being typed or the horror in focus, whose odds each card shows. */
export const threat = new Previewed()
