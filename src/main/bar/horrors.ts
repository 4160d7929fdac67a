import type { Playable } from '../../shared/api/bar'
import { groupBy } from '../../shared/collections'
import { horrorCommand, likeness, type HorrorCommand } from '../../shared/horror'
import type { Plan, PlannedHorror, Slot } from '../../shared/plans'
import { plainWords } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import { wasRun } from '../campaign/planning'
import type { Library } from '../library/library'
import { kindsInUse } from '../rules/gauges/kinds'
import { fitPlain } from './names'

const HORRORS_OFFERED = 6

interface Named extends Playable {
  command: HorrorCommand
}

interface Listed {
  horror: PlannedHorror
  name: string[]
  slot: Slot
}

/** The horrors that `words` may name, from the campaign's plans and the library. Copies of one are offered once. */
export function horrorsNamed(words: string[], who: string[], campaign: Campaign, library: Library): Named[] {
  const saved = library
    .search(words.join(' '), HORRORS_OFFERED, campaign.margins.campaign.system)
    .map((horror): Named => ({ command: horrorCommand(horror, who, kindsInUse(campaign.world)) }))
  const copies = groupBy([...saved, ...planned(words, who, campaign)], ({ command }) => likeness(command))
  return [...copies.values()].flatMap((alike) => alike.find(({ slot }) => slot) ?? alike.slice(0, 1))
}

function planned(words: string[], who: string[], campaign: Campaign): Named[] {
  const wanted = plainWords(words.join(' '))
  return campaign.margins
    .all('plan')
    .reverse()
    .flatMap(({ id, plan }) => (plan ? listingOf(id, plan) : []))
    .filter(({ name }) => fitPlain(wanted, name) > 0)
    .map(({ horror: { ran, ...horror }, slot }) => ({
      command: { ...horror, who },
      ...(!wasRun(ran, campaign) && { slot }),
    }))
}

/** A saved plan is replaced, never changed, so its names are made plain once and not at every keystroke. */
const listings = new WeakMap<Plan, Listed[]>()

function listingOf(id: string, plan: Plan): Listed[] {
  const listing =
    listings.get(plan) ??
    plan.scenes.flatMap(({ horrors }, scene) =>
      horrors.map((horror, place) => ({
        horror,
        name: plainWords(horror.cause ?? ''),
        slot: { plan: id, scene, place },
      })),
    )
  listings.set(plan, listing)
  return listing
}
