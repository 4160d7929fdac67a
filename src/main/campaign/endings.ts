import type { WordedCondition } from '../../shared/conditions'
import { requireCharacter, type World } from '../engine/world'
import type { Campaign } from './campaign'
import { RULEBOOK } from './rulebook'
import type { Entry } from './timeline'
import { worded } from './wording'

interface ConditionAt {
  who: string
  at: number
  condition: WordedCondition
}

/** When a condition ended, if it has, and was `only`'s. It never reads the whole log. */
export function endingOf(campaign: Campaign, id: string, only?: string): ConditionAt | undefined {
  const { timeline } = campaign
  const changeIn = ({ record, world }: Entry, change: 'began' | 'ended'): ConditionAt | undefined => {
    for (const event of record.events) {
      if (!event.who || event.who !== (only ?? event.who)) continue
      const found = RULEBOOK.conditionIn(event, world)
      if (found?.change === change && found.condition.id === id)
        return { who: event.who, at: event.at, condition: worded(campaign, event.who, found.condition) }
    }
    return undefined
  }
  const start = timeline.madeIn(id)
  const began = start && changeIn(start, 'began')
  if (!began) return undefined
  const runs = (world: World): boolean =>
    RULEBOOK.conditionsOf(requireCharacter(world, began.who), world).some((condition) => condition.id === id)
  const end = timeline.entries[timeline.countBefore((entry) => entry.id >= start.id && !runs(entry.world))]
  return end && changeIn(end, 'ended')
}
