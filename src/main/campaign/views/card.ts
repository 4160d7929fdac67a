import { makeEnd } from '../../../shared/calendar'
import type { Condition, ConditionView, WordedCondition } from '../../../shared/conditions'
import { inStory } from '../../../shared/party'
import { makeDuration } from '../../../shared/time'
import type { Card, LeadView } from '../../../shared/views'
import { findCharacter, isDeleted, type Character, type World } from '../../engine/world'
import { measuresOf, RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import { page, type Timeline } from '../timeline'
import { conditionsOn } from '../wording'
import { keptScarsOf, scarsOf } from './scars'
import { whispersState } from './whispers'

const SCARS_ON_A_CARD = 3
const KEPT_ON_A_CARD = 5

/** `world` is the present one, unless the card is for some moment of the past. */
export function cardOf(campaign: Campaign, character: Character, world = campaign.world): Card {
  const { id, name, player, presence, companion, unseen, standIn } = character
  const {
    notes = character.notes,
    portrait = null,
    visibility = unseen ? 'hidden' : null,
  } = campaign.annotations.on('character', id)
  const conditions = conditionsOn(campaign, character, world)
  const kept = page(keptScarsOf(campaign, id), 0, KEPT_ON_A_CARD + 1)
  const card: Card = {
    id,
    name,
    player,
    notes,
    presence,
    companion,
    standIn: standIn && !isDeleted(world, standIn) ? standIn : null,
    portrait,
    visibility,
    whispers: whispersState(campaign, id),
    recoversAt: recoveryOf(campaign.timeline, character, conditions),
    lead: leadOf(character, world),
    conditions: conditions.map((condition) => conditionView(campaign, condition, world.clock)),
    freshScars: page(scarsOf(campaign, id), 0, SCARS_ON_A_CARD).filter(({ status }) => status === 'fresh'),
    keptScars: { texts: kept.slice(0, KEPT_ON_A_CARD), more: kept.length > KEPT_ON_A_CARD },
  }
  return Object.assign(card, ...RULESETS.map(({ views }) => views.card(character, world, campaign))) as Card
}

function conditionView(campaign: Campaign, condition: WordedCondition, clock: number): ConditionView {
  const { annotations, calendar } = campaign
  const { id, endsAt, secrecy } = condition
  const showsAt = dormantUntil(campaign, condition, clock)
  return {
    ...condition,
    left: endsAt === null ? null : makeDuration(endsAt - clock),
    ends: endsAt === null ? null : makeEnd(endsAt, clock, calendar),
    dormant:
      showsAt === null
        ? null
        : {
            showsAt,
            text:
              showsAt === 'cue'
                ? 'No symptoms until your cue'
                : `Symptoms show in ${makeDuration(showsAt - clock)}`,
          },
    revealed: secrecy === 'secret' ? (annotations.on('insanity', id).revealed ?? false) : null,
  }
}

/** Their first score, if they have one, and otherwise the banded measure that is furthest gone. */
function leadOf(character: Character, world: World): LeadView | null {
  const readings = measuresOf([character], world).flatMap(({ name, bands, read, maximum, say }) => {
    const value = read(character)
    if (value === undefined) return []
    const banded = bands.length > 0
    const share = banded ? 1 - value / bands.length : value / (maximum(character) || 1)
    return { banded, view: { name, text: say(value), share: Math.max(0, Math.min(1, share)) } }
  })
  const [worst] = readings.toSorted((a, b) => a.view.share - b.view.share)
  return (readings.find(({ banded }) => !banded) ?? worst)?.view ?? null
}

/** When the last of someone's madnesses ends, or ended while they were on the bench. Null if it never will, or did. */
function recoveryOf(timeline: Timeline, character: Character, conditions: Condition[]): number | null {
  if (!inStory(character)) return null
  const ends = conditions.filter(({ severity }) => severity).map(({ endsAt }) => endsAt ?? Infinity)
  if (ends.length > 0) return ends.includes(Infinity) ? null : Math.max(...ends)

  const ending = character.presence === 'benched' && timeline.scarring.of(character.id).at(-1)
  if (!ending) return null
  const then = findCharacter(ending.before, character.id)
  return then?.presence === 'benched' && then.since === character.since ? ending.world.clock : null
}
