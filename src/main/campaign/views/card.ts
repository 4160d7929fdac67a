import { makeEnd } from '../../../shared/calendar'
import type { ConditionView, WordedCondition } from '../../../shared/conditions'
import { makeDuration } from '../../../shared/time'
import type { Card } from '../../../shared/views'
import { isDeleted, type Character } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import { page } from '../timeline'
import { conditionsOn } from '../wording'
import { leadOf } from './lead'
import { recoveryOf } from './recovery'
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
