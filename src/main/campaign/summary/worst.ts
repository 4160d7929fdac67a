import { groupBy, sum } from '../../../shared/collections'
import { boxesOf } from '../../../shared/rulesets/gauges/fudge'
import type { Block } from '../../../shared/summary'
import { dayOf } from '../../../shared/time'
import { list, signed } from '../../../shared/words'
import { kindOf } from '../../rulesets/gauges/rules/gauge'
import { tell } from '../telling/lines'
import { causeOf, titleOf } from '../telling/titles'
import type { Entry } from '../timeline'
import type { Blow } from './blows'
import { itemList, table } from './blocks'

const WORST_MOMENTS = 5
const COSTLIEST = 8

/** The horror's name, or failing that what kind of blow it was. */
export function horrorIn(entry: Entry): string {
  const { command } = entry.record
  return causeOf(command) || (command.type === 'mark' ? 'Marked by the GM' : titleOf(entry))
}

function horrorBehind({ cause, dealer, entry }: Blow): string {
  return cause || horrorIn(dealer ?? entry)
}

/** The name of the gauge that a blow marked; null if it marked none. */
export function gaugeIn({ entry: { record, world } }: Blow): string | null {
  const { command } = record
  return command.type === 'oppose' || command.type === 'mark' ? kindOf(world, command.kind).name : null
}

export function sumOf(blows: Blow[]): number {
  return sum(blows, ({ points, boxes }) => points + boxes)
}

/** "7 Sanity and 3 Soul boxes" */
function costOf(blows: Blow[]): string {
  return list(
    [...groupBy(blows, gaugeIn)].map(([gauge, own]) =>
      gauge === null ? `${signed(sumOf(own))} Sanity` : boxesOf(gauge, sumOf(own)),
    ),
  )
}

/** The heaviest few, found without sorting the rest. Of equals, the later comes first. No sentence is told twice. */
function heaviest(blows: Blow[]): Blow[] {
  let top: Blow[] = []
  for (const blow of blows) {
    if (blow.weight < (top[WORST_MOMENTS - 1]?.weight ?? 0)) continue
    top = [blow, ...top]
      .sort((a, b) => b.weight - a.weight || b.entry.id - a.entry.id)
      .filter(
        (one, place, all) =>
          all.findIndex(({ entry, who }) => entry === one.entry && who === one.who) === place,
      )
      .slice(0, WORST_MOMENTS)
  }
  return top
}

export function worstMoments(blows: Blow[]): Block[] {
  return itemList(
    heaviest(blows).map((blow) => {
      const { entry, who, at } = blow
      const { events, session } = entry.record
      const told = tell(events, entry.world).find((line) => line.who === who)?.text ?? ''
      return { label: `${horrorBehind(blow)} (session ${session}, day ${dayOf(at)})`, text: told }
    }),
  )
}

/** A slide has as many blows as the clock had steps, which says nothing. */
function timesIn(blows: Blow[]): string {
  const { size } = new Set(blows.flatMap(({ dealer }) => dealer?.id ?? []))
  return size === 0 ? '–' : signed(size)
}

export function costliest(blows: Blow[]): Block[] {
  const costly = blows.filter(({ points, boxes }) => points + boxes > 0)
  const rows = [...groupBy(costly, (blow) => horrorBehind(blow).toLowerCase()).values()]
    .map((group) => ({ group, cost: sumOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ group }) => [horrorBehind(group[0] as Blow), timesIn(group), costOf(group)])
  return table(['Horror', 'Times it hurt', 'Cost'], rows)
}
