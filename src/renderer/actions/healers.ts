import type { Healer, Outsider, TherapyGroup } from '../../shared/commands'
import { RANKS_NEEDED } from '../../shared/healing'
import { LIMITS } from '../../shared/limits'
import type { TableView } from '../../shared/views'

type Help = Pick<TableView, 'cards' | 'outsiders'>

export function newOutsider(name = ''): Outsider {
  return { name, healRanks: RANKS_NEEDED, healBonus: RANKS_NEEDED }
}

const keyOf = (healer: Healer): string => (typeof healer === 'string' ? healer : healer.name)

/** The party's own, best first, and then outsiders who have helped before. */
function freeTherapists({ cards, outsiders }: Help, groups: TherapyGroup[]): Healer[] {
  const own = cards.filter(({ presence, cannotTreat }) => presence === 'present' && !cannotTreat)
  return [
    ...own.toSorted((a, b) => b.healBonus - a.healBonus).map(({ id }) => id),
    ...outsiders.filter(({ healRanks }) => healRanks >= RANKS_NEEDED).map((outsider) => ({ ...outsider })),
  ].filter((free) => !groups.some(({ healer }) => keyOf(healer) === keyOf(free)))
}

/** A group for those `waiting` who have none yet. With no therapist free, it is led by a new outsider. */
export function nextGroup(help: Help, waiting: string[], groups: TherapyGroup[], name = ''): TherapyGroup {
  const untreated = waiting.filter((who) => !groups.some(({ patients }) => patients.includes(who)))
  const ownOnlyPatient = (healer: Healer): boolean => untreated.length === 1 && untreated[0] === healer
  const healer = freeTherapists(help, groups).find((free) => !ownOnlyPatient(free)) ?? newOutsider(name)
  return { healer, patients: untreated.filter((who) => who !== healer).slice(0, LIMITS.patients) }
}

/** What the downtime form opens with. An outsider is made up only if there would be no therapy at all. */
export function suggestGroups(help: Help, waiting: string[]): TherapyGroup[] {
  const groups: TherapyGroup[] = []
  for (;;) {
    const group = nextGroup(help, waiting, groups, groups.length === 0 ? 'A hired healer' : '')
    if (group.patients.length === 0 || keyOf(group.healer) === '') return groups
    groups.push(group)
  }
}
