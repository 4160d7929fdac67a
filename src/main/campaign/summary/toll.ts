import { groupBy, sum } from '../../../shared/collections'
import { boxesOf } from '../../../shared/fudge'
import type { Block } from '../../../shared/summary'
import { dayOf } from '../../../shared/time'
import { list, signed } from '../../../shared/words'
import { kindOf } from '../../rules/gauges/gauge'
import { tell } from '../telling/lines'
import { causeOf, titleOf } from '../telling/titles'
import type { Entry } from '../timeline'
import type { Blow } from './accounts'
import { itemList, table } from './blocks'

const WORST_MOMENTS = 5
const COSTLIEST = 8

/** The horror's name, or failing that what kind of blow it was. */
export function horrorIn(entry: Entry): string {
  const { command, events } = entry.record
  if (command.type === 'check' || command.type === 'oppose' || command.type === 'mark')
    return causeOf(command) || (command.type === 'mark' ? 'Marked by the GM' : titleOf(entry))
  if (events.some((event) => event.type === 'sanity-changed' && event.by === 'held'))
    return 'Held back by mind blank'
  return events.some((event) => event.type === 'sanity-changed' && event.by === 'slide')
    ? 'The slide'
    : titleOf(entry)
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

/** The heaviest few, found without sorting the rest. Of equals, the later comes first. */
function heaviest(blows: Blow[]): Blow[] {
  let top: Blow[] = []
  for (const blow of blows) {
    if (blow.weight < (top[WORST_MOMENTS - 1]?.weight ?? 0)) continue
    top = [blow, ...top]
      .sort((a, b) => b.weight - a.weight || b.entry.id - a.entry.id)
      .slice(0, WORST_MOMENTS)
  }
  return top
}

export function worstMoments(blows: Blow[]): Block[] {
  return itemList(
    heaviest(blows).map(({ entry, who }) => {
      const { events, session, clock } = entry.record
      const told = tell(events, entry.world).find((line) => line.who === who)?.text ?? ''
      return { label: `${horrorIn(entry)} (session ${session}, day ${dayOf(clock)})`, text: told }
    }),
  )
}

export function costliest(blows: Blow[]): Block[] {
  const costly = blows.filter(({ points, boxes }) => points + boxes > 0)
  const rows = [...groupBy(costly, ({ entry }) => horrorIn(entry).toLowerCase()).values()]
    .map((group) => ({ group, cost: sumOf(group) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ group }) => [
      horrorIn((group[0] as Blow).entry),
      signed(new Set(group.map(({ entry }) => entry)).size),
      costOf(group),
    ])
  return table(['Horror', 'Times', 'Cost'], rows)
}
