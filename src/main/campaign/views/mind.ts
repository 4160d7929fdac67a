import { EFFECTS, isTemporary, nameOf, type Insanity } from '../../../shared/insanity'
import { makeDuration } from '../../../shared/time'
import type { CareOffer, InsanityView, MindView } from '../../../shared/views'
import { mindAt } from '../../rules/retirement'
import { needsStabilising } from '../../rules/sanity/care'
import { needsTherapy } from '../../rules/sanity/downtime'
import { bestHealer } from '../../rules/sanity/healers'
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
} from '../../rules/sanity/thresholds'
import { inStory, type Mind, type Minded, type World } from '../../rules/world'
import type { Campaign } from '../campaign'
import type { Margins } from '../margins'
import { INSANITY_TOPICS } from '../telling/phrases'

const TRAIL_ENTRIES = 30

export function mindView(campaign: Campaign, character: Minded, world: World): MindView {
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
    tally: permanent || breaking === Infinity ? null : { points: tally, limit: tally + breaking },
    trail: trailOf(campaign, character.id),
    state: stateOf(mind),
    slide: isSliding(mind) ? { roundsLeft: Math.max(1, sanity - floor), paused: mind.blank !== null } : null,
    insanities: mind.insanities.map((insanity) => insanityView(campaign.margins, insanity, clock)),
    calmed: mind.calm === null ? null : mind.calm - clock,
    blanked: mind.blank === null ? null : mind.blank - clock,
    held,
    quests: [...mind.quests],
    habituation: [...mind.habituation],
    needsTherapy: needsTherapy(character),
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

export function insanityView(margins: Margins, insanity: Insanity, clock: number): InsanityView {
  const { id, kind, effect, endsAt } = insanity
  return {
    id,
    kind,
    effect,
    name: nameOf(insanity),
    meaning: effect
      ? EFFECTS[effect].meaning
      : 'Past the point of no return: the character is the GM’s to play.',
    topic: INSANITY_TOPICS[kind],
    endsAt,
    left: endsAt === null ? null : makeDuration(endsAt - clock),
    revealed: isTemporary(insanity) || !effect ? null : (margins.on('insanity', id).revealed ?? false),
  }
}

function trailOf({ timeline, world }: Campaign, who: string): number[] {
  const place = world.party.findIndex(({ id }) => id === who)
  return timeline.byCharacter
    .of(who)
    .slice(-TRAIL_ENTRIES)
    .flatMap((entry) => entry.world.party[place]?.mind?.sanity ?? [])
    .filter((sanity, index, trail) => sanity !== trail[index - 1])
}

function careOffer(world: World, who: string, aim: 'stabilise' | 'snap-out'): CareOffer {
  const healer = bestHealer(world, who)
  if (!healer) return { command: null, reason: 'Nobody present is both fit and trained to help.' }
  return { command: { type: 'care', healer: healer.id, who, aim }, healer: healer.name }
}
