import { refuse } from '../../shared/result'
import { rivalry, sharedRulesets } from '../../shared/rulesets/choosing'
import { castOf, type World } from '../engine/world'
import { RULESETS } from '../rulesets'

/** Refuses what would leave a campaign with two Sanity scores: chosen, on its characters, or in a command. */
export function requireNoRivals(chosen: readonly string[], world: World, command?: { type: string }): void {
  const party = castOf(world)
  const played = RULESETS.filter(({ covers }) => party.some(covers))
  const commanded = sharedRulesets().filter(({ commands }) =>
    commands.some(({ shape }) => shape.type.value === command?.type),
  )
  const reason = rivalry([...chosen, ...[...played, ...commanded].map(({ id }) => id)])
  if (!reason) return
  const players = sharedRulesets().flatMap(({ id, name, keepsSanity }) => {
    const player =
      keepsSanity && party.find((one) => played.some((each) => each.id === id && each.covers(one)))
    return player ? `${player.name} plays by ${name}.` : []
  })
  refuse('rival-rulesets', [reason, ...players].join(' '))
}
