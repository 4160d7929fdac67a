import type { ThreatInput } from '../../shared/horror'

class Previewed {
  value = $state.raw<ThreatInput | null>(null)
}

/** The loss being typed or the horror in focus, whose odds each card shows. */
export const threat = new Previewed()
