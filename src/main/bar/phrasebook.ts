import type { Playable } from '../../shared/api/bar'
import { groupBy } from '../../shared/collections'
import { horrorCommand, horrorKinds, likeness, type Horror, type HorrorCommand } from '../../shared/horror'
import { plannedCommand, type Plan, type PlannedHorror, type Slot } from '../../shared/plans'
import { attempt } from '../../shared/result'
import { atLevel, hasLevels, isPersonal, LEVELS } from '../../shared/spell-levels'
import { plainWords } from '../../shared/words'
import type { Campaign } from '../campaign/campaign'
import { wasRun } from '../campaign/planning'
import type { Library } from '../library/library'
import { suiting } from '../library/starters'
import { RULESETS, rulesetsInUse } from '../rulesets'
import { FIT, fitPlain } from './fit'
import { lossPhrases } from './losses'
import type { Phrase } from './phrase'

const HORRORS_OFFERED = 6
/** No part of a spell's name in the library. */
const LEVEL = /^(level|\d)$/

interface FoundHorror extends Playable {
  command: HorrorCommand
  who?: string[]
  personal?: boolean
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
      return horrorsNamed(wanted, campaign, library).map(({ command, ...found }) => ({
        command: (who) => ({ ...command, who }),
        title: command.cause,
        fit: Math.max(FIT.letters, fitPlain(wanted, plainWords(command.cause ?? ''))),
        ...found,
      }))
    },
  }
}

/** From the campaign's plans and the library, by the starts of words: `end` is not "A friend killed". Copies are offered once. */
function horrorsNamed(wanted: string[], campaign: Campaign, library: Library): FoundHorror[] {
  const rulesets = rulesetsInUse(campaign)
  const [kinds, suits] = [horrorKinds(rulesets), suiting(campaign)]
  const playable = (horror: Horror): boolean => kinds.includes(horror.kind) && suits(horror)
  const search = (words: string[]): Horror[] =>
    words.length > 0 ? library.search(words.join(' '), HORRORS_OFFERED, playable) : []
  const unlevelled = wanted.filter((word) => !LEVEL.test(word))
  const spells = unlevelled.length < wanted.length ? search(unlevelled).filter(hasLevels) : []
  const saved = [...search(wanted), ...spells]
    .flatMap(atEachLevel)
    .filter(({ name }) => wanted.every((word) => fitPlain([word], plainWords(name)) > FIT.none))
    .map((horror): FoundHorror => ({
      command: horrorCommand(horror, [], rulesets, campaign.world),
      personal: isPersonal(horror),
    }))
  const copies = groupBy([...saved, ...planned(wanted, campaign)], ({ command }) => likeness(command))
  return [...copies.values()].flatMap((alike) => alike.find(({ slot }) => slot) ?? alike.slice(0, 1))
}

function atEachLevel(horror: Horror): Horror[] {
  if (!hasLevels(horror)) return [horror]
  return LEVELS.map((level) => attempt(() => atLevel(horror, level))).flatMap((at) => (at.ok ? at.value : []))
}

function planned(wanted: string[], campaign: Campaign): FoundHorror[] {
  return campaign.annotations
    .all('plan')
    .reverse()
    .flatMap(({ id, plan }) => (plan ? listingOf(id, plan) : []))
    .filter(({ name }) => fitPlain(wanted, name) > FIT.none)
    .map(({ horror, slot }) => ({
      command: plannedCommand(horror, []),
      ...(horror.targets && { who: plannedCommand(horror, campaign.world.party).who }),
      ...(!wasRun(horror.ran, campaign) && { slot }),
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
