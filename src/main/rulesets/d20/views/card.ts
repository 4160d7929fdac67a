import { inStory } from '../../../../shared/party'
import type { CareOffer, D20Table, MindView } from '../../../../shared/rulesets/d20/views'
import { HOUR } from '../../../../shared/time'
import type { Offer } from '../../../../shared/views'
import { trailOf, type CharacterResult, type Views } from '../../../campaign/views/views'
import { findCharacter } from '../../../engine/world'
import { eventsOf } from '../events'
import { needsStabilising } from '../rules/care'
import { bestHealer, cannotHeal } from '../rules/healers'
import { mindAt } from '../rules/retirement'
import {
  breakingLoss,
  episodesOf,
  isSliding,
  maximumSanity,
  noReturn,
  presentWisdom,
  roundsLeft,
  shockThreshold,
  suffers,
  tallyOf,
  target,
} from '../rules/thresholds'
import { hasMind, type D20Campaign, type D20Entry, type D20World, type Mind, type Minded } from '../state'

export const views: Views<D20World, D20Table> = {
  card(character, world, campaign) {
    const { level, healRanks, healBonus, substitute } = character
    return {
      level,
      healRanks,
      healBonus,
      substitute,
      cannotCare: cannotHeal(character, 'care', world.rules),
      cannotTreat: cannotHeal(character, 'therapy', world.rules),
      mind: hasMind(character) ? mindView(campaign, character, world) : null,
    }
  },
  table: ({ outsiders }) => ({ outsiders: [...outsiders] }),
  offers,
}

const FORGOTTEN_CLOCK: Offer = {
  group: 'Earlier losses',
  label: 'That was over an hour ago',
  pressing: true,
  amendment: { change: 'time', seconds: HOUR },
}

/** Where earlier losses helped to bring on an indefinite insanity, the GM may only have forgotten the clock. */
function offers({ who, events, loss }: CharacterResult, { record, before }: D20Entry): Offer[] {
  const sanity = findCharacter(before, who)?.mind?.sanity ?? 0
  const brokenByTally =
    eventsOf(events, 'tally-filled').some(({ already }) => !already) &&
    (loss ?? 0) < breakingLoss(sanity, 0, before.rules)
  return brokenByTally && record.command.type === 'check' ? [FORGOTTEN_CLOCK] : []
}

function mindView(campaign: D20Campaign, character: Minded, world: D20World): MindView {
  const { clock, rules } = world
  const mind = mindAt(character, clock)
  const { sanity, starting, held, scores } = mind
  const { cut, ...wisdom } = scores
  const permanent = suffers(mind, 'permanent')
  const treatable = !permanent && inStory(character)
  const tally = tallyOf(mind, clock, rules)
  const breaking = breakingLoss(sanity, tally, rules)
  return {
    sanity,
    maximum: maximumSanity(scores),
    starting,
    target: target(character),
    noReturn: noReturn(scores, rules),
    shockAt: shockThreshold(scores, rules),
    wisdom: { ...wisdom, present: presentWisdom(scores) },
    cut,
    tally:
      permanent || breaking === Infinity
        ? null
        : { points: tally, limit: tally + breaking, breaksAt: sanity - breaking },
    trail: trailOf(campaign, character.id, ({ mind }) => mind?.sanity),
    state: stateOf(mind),
    slide: isSliding(mind) ? { roundsLeft: roundsLeft(mind, rules), paused: mind.blank !== null } : null,
    insanities: mind.insanities,
    calmed: mind.calm === null ? null : mind.calm - clock,
    blanked: mind.blank === null ? null : mind.blank - clock,
    held,
    quests: [...mind.quests],
    habituation: [...mind.habituation],
    stabilise: treatable && needsStabilising(mind) ? careOffer(world, character.id, 'stabilise') : null,
    snapOut: treatable && episodesOf(mind).length > 0 ? careOffer(world, character.id, 'snap-out') : null,
  }
}

function stateOf(mind: Mind): MindView['state'] {
  if (suffers(mind, 'permanent')) return 'permanent'
  if (isSliding(mind)) return 'sliding'
  if (suffers(mind, 'indefinite')) return 'indefinite'
  return mind.insanities.length > 0 ? 'temporary' : 'sound'
}

function careOffer(world: D20World, who: string, aim: 'stabilise' | 'snap-out'): CareOffer {
  const healer = bestHealer(world, who)
  if (!healer) return { command: null, reason: 'Nobody present is both fit and trained to help.' }
  return { command: { type: 'care', healer: healer.id, who, aim }, healer: healer.name }
}
