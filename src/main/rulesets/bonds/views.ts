import type { BondsTable, Insanity } from '../../../shared/rulesets/bonds/views'
import type { Offer } from '../../../shared/views'
import { trailOf, type CharacterResult, type Views } from '../../campaign/views/views'
import { findCharacter } from '../../engine/world'
import { insanityCondition } from './conditions'
import { eventsOf } from './events'
import { maximumSanity, targetOf } from './rules/thresholds'
import type { BondsWorld } from './state'
import { griefCheck } from '../../../shared/rulesets/bonds/horrors'

export const views: Views<BondsWorld, BondsTable> = {
  card: ({ id, agent }, _, campaign) => ({
    agent: agent && {
      ...agent,
      maximum: maximumSanity(agent),
      target: targetOf(agent),
      permanent: agent.sanity === 0,
      trail: trailOf(campaign, id, (character) => character.agent?.sanity),
    },
  }),
  offers(result, { world }) {
    const agent = findCharacter(world, result.who)?.agent
    if (!agent?.sanity) return []
    const running = agent.insanities.flatMap(({ of }) => of ?? [])
    return [...griefs(result), ...episodes(result, running), ...(agent.exhausted ? [] : exhaustion(result))]
  },
}

function griefs({ who, events }: CharacterResult): Offer[] {
  return eventsOf(events, 'bonds/bond-changed')
    .filter(({ bond, was }) => bond.score === 0 && was)
    .map(({ bond }) => ({
      group: 'Broken bond',
      label: `Check for losing ${bond.name}`,
      pressing: true,
      command: { ...griefCheck(bond.name), who: [who] },
    }))
}

function episodes({ who, events, worded }: CharacterResult, running: string[]): Offer[] {
  const nameOf = (disorder: Insanity): string => {
    const { name, standardName } = worded(insanityCondition(disorder))
    return name === standardName ? name.toLowerCase() : `“${name}”`
  }
  const disorders = eventsOf(events, 'bonds/reminded').flatMap(({ disorders }) => disorders)
  return disorders
    .filter(({ id }) => !running.includes(id))
    .map((disorder) => ({
      group: 'Acute episode',
      label: `Roll against ${nameOf(disorder)}`,
      pressing: false,
      command: { type: 'bonds/episode', who, disorder: disorder.id, roll: true },
    }))
}

function exhaustion({ who, events }: CharacterResult): Offer[] {
  if (!eventsOf(events, 'bonds/resisted').some(({ what, passed }) => what === 'sleep' && !passed)) return []
  const command = { type: 'bonds/exhaust' as const, who: [who], exhausted: true }
  return [{ group: 'No sleep', label: 'Mark exhausted', pressing: true, command }]
}
