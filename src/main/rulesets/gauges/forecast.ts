import type { PartyOdds } from '../../../shared/api/forecast'
import { sum } from '../../../shared/collections'
import { attempt } from '../../../shared/result'
import { FUDGE_DICE, GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { PlannedOpposition } from '../../../shared/rulesets/gauges/horrors'
import type { GaugeOdds, GaugesOdds } from '../../../shared/rulesets/gauges/odds'
import { diceIn } from '../../engine/dice'
import { add, certainly, chanceFrom, zeros } from '../../forecast/chances'
import { totalsOf } from '../../forecast/dice-totals'
import type { Exposure } from '../../forecast/forecaster'
import { kindOf, levelName, levelOf, penaltyOf } from './rules/gauge'
import { marksFor, resistingLevel } from './rules/opposed'
import type { Gauge, GaugesCharacter, GaugesWorld } from './state'

/** What the dice add to the margin. */
const LUCK = totalsOf(diceIn(`${FUDGE_DICE}-${FUDGE_DICE}`))
/** By place in `LUCK`, the chance of that luck or worse. */
const AT_BEST = LUCK.chances.map((_, luck) => sum(LUCK.chances.slice(0, luck + 1), (chance) => chance))

export function* forecastGauges(
  party: Exposure<GaugesCharacter, PlannedOpposition>[],
  world: GaugesWorld,
): Generator<void, PartyOdds<GaugesOdds>> {
  const characters: GaugesOdds[] = []
  for (const { character, scenes } of party) {
    const gauges = gaugeOdds(character, scenes.flat(), world)
    if (gauges.length > 0) characters.push({ who: character.id, gauges })
    yield
  }
  return { characters }
}

function gaugeOdds(
  character: GaugesCharacter,
  oppositions: PlannedOpposition[],
  world: GaugesWorld,
): GaugeOdds[] {
  return character.gauges.flatMap((gauge) => {
    const attacks = oppositions.filter(({ kind }) => kind === gauge.kind)
    if (attacks.length === 0) return []
    const kind = kindOf(world, gauge.kind)
    const chances = attempt(() => levelChances(character, gauge, attacks, world))
    const possible = (chances.ok ? [...chances.value] : [])
      .map((chance, level) => ({ level, name: levelName(kind, level), chance }))
      .filter(({ chance }) => chance > 0)
    return {
      kind: kind.id,
      name: kind.name,
      levels: possible.map((end) => ({ ...end, chance: chanceFrom(end.chance, possible.length - 1) })),
      problem: chances.ok ? null : chances.refusal.message,
    }
  })
}

function levelChances(
  character: GaugesCharacter,
  gauge: Gauge,
  attacks: PlannedOpposition[],
  world: GaugesWorld,
): number[] {
  const { kind, marks, boxes } = gauge
  const full = GAUGE_LEVELS * boxes
  const chances = certainly(Math.min(marks, full), full + 1)
  const penalties: number[] = []
  for (let marked = 0; marked < full; marked++)
    penalties.push(penaltyOf(world, { kind, marks: marked, boxes }))
  for (const attack of attacks) {
    const leastMargin = attack.opponent - resistingLevel(character, attack) + LUCK.least
    const factors = { offence: attack.offence, defence: attack.defence + gauge.defence }
    for (let marked = full - 1; marked >= marks; marked--) {
      const here = chances[marked] ?? 0
      const margin = leastMargin - (attack.penalised ? (penalties[marked] ?? 0) : 0)
      let luck = LUCK.chances.length - 1
      for (; luck >= 0; luck--) {
        const added = marksFor(margin + luck, factors)
        if (added === 0) break
        add(chances, Math.min(full, marked + added), here * (LUCK.chances[luck] ?? 0))
      }
      chances[marked] = luck < 0 ? 0 : here * (AT_BEST[luck] ?? 0)
    }
  }
  const levels = zeros(GAUGE_LEVELS + 1)
  chances.forEach((chance, marked) => add(levels, levelOf({ marks: marked, boxes }), chance))
  return levels
}
