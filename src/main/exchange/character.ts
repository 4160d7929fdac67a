import type { NewCharacter } from '../../shared/commands'
import type { HouseRules } from '../../shared/house-rules'
import { RULEBOOK } from '../campaign/rulebook'
import { Timeline } from '../campaign/timeline'
import { Roller } from '../engine/roller'
import { join } from '../engine/party'
import { Turn } from '../engine/turn'
import type { Character } from '../engine/world'

/** The character as they would join, by the rule that Add runs. Throws its refusal. */
export function rehearseJoining(character: NewCharacter, rules: HouseRules): Character | undefined {
  const roller = new Roller(() => {
    throw new Error('Joining rolls no dice.')
  })
  const turn = new Turn(
    { ...RULEBOOK.emptyWorld, rules },
    { entry: 0, roller, rulings: {}, timeline: new Timeline(RULEBOOK) },
  )
  join(turn, { type: 'join', party: [character] })
  return turn.world.party[0]
}
