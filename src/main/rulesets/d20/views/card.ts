import { isTemporary, type Insanity } from '../../../../shared/rulesets/d20/insanity'
import type { CareOffer, D20Table, InsanityView, MindView } from '../../../../shared/rulesets/d20/views'
import { HOUR, makeDuration } from '../../../../shared/time'
import type { Offer } from '../../../../shared/views'
import type { Annotations } from '../../../campaign/annotations'
import { trailOf, type CharacterResult, type Views } from '../../../campaign/views/views'
import { findCharacter, inStory } from '../../../engine/world'
import { nameOf } from '../conditions'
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
  const floor = noReturn(scores, rules)
  const tally = tallyOf(mind, clock, rules)
  const breaking = breakingLoss(sanity, tally, rules)
  return {
    sanity,
    maximum: maximumSanity(scores),
    starting,
    target: target(character),
    noReturn: floor,
    shockAt: shockThreshold(scores, rules),
    wisdom: { ...wisdom, present: presentWisdom(scores) },
    cut,
    tally:
      permanent || breaking === Infinity
        ? null
        : { points: tally, limit: tally + breaking, breaksAt: sanity - breaking },
    trail: trailOf(campaign, character.id, ({ mind }) => mind?.sanity),
    state: stateOf(mind),
    slide: isSliding(mind) ? { roundsLeft: Math.max(1, sanity - floor), paused: mind.blank !== null } : null,
    insanities: mind.insanities.map((insanity) => insanityView(campaign.annotations, insanity, clock)),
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

function insanityView(annotations: Annotations, insanity: Insanity, clock: number): InsanityView {
  const { id, kind, effect, woken, endsAt } = insanity
  return {
    id,
    kind,
    effect,
    ...(woken && { woken }),
    name: nameOf(insanity),
    endsAt,
    left: endsAt === null ? null : makeDuration(endsAt - clock),
    revealed: isTemporary(insanity) || !effect ? null : (annotations.on('insanity', id).revealed ?? false),
  }
}

function careOffer(world: D20World, who: string, aim: 'stabilise' | 'snap-out'): CareOffer {
  const healer = bestHealer(world, who)
  if (!healer) return { command: null, reason: 'Nobody present is both fit and trained to help.' }
  return { command: { type: 'care', healer: healer.id, who, aim }, healer: healer.name }
}
