import type { Playable } from '../../shared/api/bar'
import { groupBy } from '../../shared/collections'
import { horrorCommand, horrorKinds, likeness, type HorrorCommand } from '../../shared/horror'
import type { Plan, PlannedHorror, Slot } from '../../shared/plans'
import { plainWords } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import { wasRun } from '../campaign/planning'
import type { Library } from '../library/library'
import { RULESETS, rulesetsInUse } from '../rulesets'
import { FIT, fitPlain } from './fit'
import { lossPhrases } from './losses'
import type { Phrase } from './phrase'

const HORRORS_OFFERED = 6

interface FoundHorror extends Playable {
  command: HorrorCommand
}

interface ListedHorror {
  horror: PlannedHorror
  name: string[]
  slot: Slot
}

/** All that can be said in this campaign. */
export function phrasesOf(campaign: Campaign, library: Library): Phrase[] {
  const inUse = rulesetsInUse(campaign)
  const bars = inUse.map(({ bar }) => bar)
  return [
    ...bars.flatMap(({ loss }) => (loss ? lossPhrases(loss) : [])),
    horrorPhrase(campaign, library),
    ...bars.flatMap((bar) => bar.phrases(campaign, bars.length === 1)),
    ...RULESETS.filter((ruleset) => !inUse.includes(ruleset)).flatMap(
      ({ bar }) => bar.unused?.(campaign) ?? [],
    ),
  ]
}

/** A horror is played by its name. */
function horrorPhrase(campaign: Campaign, library: Library): Phrase {
  return {
    verbs: [],
    read(words) {
      const wanted = plainWords(words.join(' '))
      if (wanted.length === 0 || /^[+\-−]/.test(words.join(' '))) return []
      return horrorsNamed(wanted, campaign, library).map(({ command, slot }) => ({
        command: (who) => ({ ...command, who }),
        title: command.cause,
        fit: Math.max(FIT.letters, fitPlain(wanted, plainWords(command.cause ?? ''))),
        slot,
      }))
    },
  }
}

/** From the campaign's plans and the library, by the starts of words: `end` is not "A friend killed". Copies are offered once. */
function horrorsNamed(wanted: string[], campaign: Campaign, library: Library): FoundHorror[] {
  const rulesets = rulesetsInUse(campaign)
  const saved = library
    .search(wanted.join(' '), HORRORS_OFFERED, horrorKinds(rulesets))
    .filter(({ name }) => wanted.every((word) => fitPlain([word], plainWords(name)) > FIT.none))
    .map((horror): FoundHorror => ({ command: horrorCommand(horror, [], rulesets, campaign.world) }))
  const copies = groupBy([...saved, ...planned(wanted, campaign)], ({ command }) => likeness(command))
  return [...copies.values()].flatMap((alike) => alike.find(({ slot }) => slot) ?? alike.slice(0, 1))
}

function planned(wanted: string[], campaign: Campaign): FoundHorror[] {
  return campaign.annotations
    .all('plan')
    .reverse()
    .flatMap(({ id, plan }) => (plan ? listingOf(id, plan) : []))
    .filter(({ name }) => fitPlain(wanted, name) > FIT.none)
    .map(({ horror: { ran, ...horror }, slot }) => ({
      command: { ...horror, who: [] },
      ...(!wasRun(ran, campaign) && { slot }),
    }))
}

/** A saved plan is replaced, never changed, so its names are made plain once and not at every keystroke. */
const listings = new WeakMap<Plan, ListedHorror[]>()

function listingOf(id: string, plan: Plan): ListedHorror[] {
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
