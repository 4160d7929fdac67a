import type { GaugeKind, Trait } from '../../../shared/rulesets/gauges/fudge'
import type { Campaign } from '../../campaign/campaign'
import type { Turn } from '../../engine/turn'
import type { Character, World } from '../../engine/world'
import type { GaugesEvent } from './events'

export interface GaugesCharacter extends Character {
  traits: Trait[]
  gauges: readonly Gauge[]
}

export interface GaugesWorld extends World<GaugesCharacter> {
  /** Removed kinds stay, so that history can name them. */
  gaugeKinds: readonly (GaugeKind & { removed?: true })[]
}

export type GaugesTurn = Turn<GaugesWorld, GaugesEvent>
export type GaugesCampaign = Campaign<GaugesWorld>

export interface Gauge {
  kind: string
  traits: string[]
  doubled: boolean
  fixed: number | null
  boxes: number
  marks: number
  /** The bearer's own defensive factor. */
  defence: number
  final: boolean
  form: { id: string; effect: string } | null
}
