import type { PartyOdds } from '../../shared/api/forecast'
import type { PlannedHorror } from '../../shared/plans'
import type { CharacterIn, World } from '../engine/world'

/** A character, and the threats that they meet in each scene. Those who meet the same may share its array. */
export interface Exposure<Who, Threat> {
  character: Who
  scenes: Threat[][]
}

export interface Forecaster<W extends World> {
  /**
   * Exact odds for those present whom the ruleset covers, against its own threats alone.
   * It yields after every small step, to let play go on.
   */
  odds(party: Exposure<CharacterIn<W>, PlannedHorror>[], world: W): Generator<void, PartyOdds>
}
