import { inParty, isHere } from '../../../../shared/party'
import type { Healer, TherapyGroup } from '../../../../shared/rulesets/d20/commands'
import { newOutsider, RANKS_NEEDED, THERAPY_LIMITS } from '../../../../shared/rulesets/d20/healing'
import { DAY } from '../../../../shared/time'
import { mindsInStory, type D20Character, type D20World } from '../state'
import { needsTherapy } from './downtime'
import { cannotHeal } from './healers'

const keyOf = (healer: Healer): string => (typeof healer === 'string' ? healer : healer.name)

/** The party's own, best first but for any who would miss the first day, and then outsiders who have helped before. */
function therapists({ party, outsiders, rules, clock }: D20World): Healer[] {
  const late = ({ mind }: D20Character): number =>
    Number(mind?.insanities.some(({ endsAt }) => (endsAt ?? Infinity) > clock + DAY) ?? false)
  const own = party
    .filter((healer) => isHere(healer) && !cannotHeal(healer, 'therapy', rules))
    .sort((a, b) => late(a) - late(b) || b.healBonus - a.healBonus)
  return [...own.map(({ id }) => id), ...outsiders.filter(({ healRanks }) => healRanks >= RANKS_NEEDED)]
}

/** Those of `who` with Sanity to regain. When the whole party rests, its companions, the away and the benched rest with it. */
function patientsAmong(world: D20World, who: string[]): string[] {
  const wholeParty = world.party.filter(inParty).every(({ id }) => who.includes(id))
  return mindsInStory(world)
    .filter((character) => needsTherapy(character) && (wholeParty || who.includes(character.id)))
    .map(({ id }) => id)
}

/** A group for those who have none yet. With no therapist free, it is led by a new outsider. */
export function nextGroup(world: D20World, who: string[], groups: TherapyGroup[], name = ''): TherapyGroup {
  const untreated = patientsAmong(world, who).filter(
    (id) => !groups.some(({ patients }) => patients.includes(id)),
  )
  const free = (therapist: Healer): boolean =>
    !groups.some(({ healer }) => keyOf(healer) === keyOf(therapist)) &&
    !(untreated.length === 1 && untreated[0] === therapist)
  const healer = therapists(world).find(free) ?? newOutsider(name)
  return { healer, patients: untreated.filter((id) => id !== healer).slice(0, THERAPY_LIMITS.patients) }
}

/** What a downtime starts from. An outsider is made up only if there would be no therapy at all. */
export function suggestGroups(world: D20World, who: string[]): TherapyGroup[] {
  const groups: TherapyGroup[] = []
  for (;;) {
    const group = nextGroup(world, who, groups, groups.length === 0 ? 'A hired healer' : '')
    if (group.patients.length === 0 || keyOf(group.healer) === '') return groups
    groups.push(group)
  }
}
