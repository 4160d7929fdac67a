export interface GaugesOdds {
  who: string
  /** One for each of their gauges that a horror attacks. */
  gauges: GaugeOdds[]
}

export interface GaugeOdds {
  kind: string
  name: string
  /** Each level that it can end at, lowest first. Empty if there is a `problem`. */
  levels: { level: number; name: string; chance: number }[]
  problem: string | null
}
