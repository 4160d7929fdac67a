import type { Card, TableView } from '../../views'
import type { GaugeKind, Trait } from './fudge'

export interface GaugesCard extends Card {
  traits: Trait[]
  gauges: GaugeView[]
}

export interface GaugesTable extends TableView<GaugesCard> {
  gaugeKinds: (GaugeKind & { custom: boolean })[]
}

export interface GaugeView {
  kind: string
  name: string
  /** In each level. */
  boxes: number
  marks: number
  /** 0 to 5. */
  level: number
  /** The level's name and note, or the final state's once declared. */
  state: string
  note: string
  penalty: number
  covers: string
  /** Marks past the fifth level's last box. */
  overflow: number
  /** Each level's name, note and penalty under the house rules, and how many of its boxes are marked. */
  rows: { name: string; note: string; penalty: number; marked: number }[]
  traits: string[]
  doubled: boolean
  fixed: number | null
  defence: number
  final: boolean
  offersFinal: boolean
  offersForm: boolean
  form: { id: string; effect: string } | null
}
