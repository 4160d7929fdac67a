import type { Block } from '../../../shared/summary'
import { dayOf } from '../../../shared/time'
import { count, list, signed } from '../../../shared/words'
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

/** "7 Sanity and 3 Soul boxes", or briefly "−7 and 3 Soul boxes" */
export function costOf(blows: Blow[], manner: 'briefly' | 'fully' = 'fully'): string {
  const points = blows.reduce((sum, blow) => sum + blow.points, 0)
  const marks = new Map<string, number>()
  for (const { boxes, entry } of blows) {
    const { command } = entry.record
    if (boxes === 0 || !('kind' in command) || typeof command.kind !== 'string') continue
    const { name } = kindOf(entry.world, command.kind)
    marks.set(name, (marks.get(name) ?? 0) + boxes)
  }
  const boxes = [...marks].map(([name, sum]) => count(sum, `${name} box`, `${name} boxes`))
  const lost = manner === 'briefly' ? signed(-points) : `${signed(points)} Sanity`
  return list([...(points > 0 ? [lost] : []), ...boxes])
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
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
    .map((group) => ({ group, cost: group.reduce((sum, { points, boxes }) => sum + points + boxes, 0) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ group }) => [
      horrorIn((group[0] as Blow).entry),
      signed(new Set(group.map(({ entry }) => entry)).size),
      costOf(group),
    ])
  return table(['Horror', 'Times', 'Cost'], rows)
}
