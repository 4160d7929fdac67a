import { makeLoss, normalLoss, parseLoss, type Side } from './loss'
import { LIMITS } from './limits'

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const

/** Whether a horror's loss is for each level, as a spell's is. */
export function hasLevels<Horror extends object>(horror: Horror): horror is Horror & { loss: string } {
  return 'perLevel' in horror && horror.perLevel === true
}

/** A tome or a spell is one character's affair, and not the party's. */
export function isPersonal(horror: { kind: string }): boolean {
  return horror.kind === 'tome' || horror.kind === 'spell' || hasLevels(horror)
}

/** A spell of 1d6 for each level costs 3d6 at level 3. Refused if its loss cannot be read, or grows too large. */
export function atLevel<Horror extends { name: string; loss: string }>(
  horror: Horror,
  level: number,
): Horror {
  const { success, failure } = parseLoss(horror.loss)
  const times = (side: Side): Side => side.map((term) => ({ ...term, count: term.count * level }))
  const loss = makeLoss({ success: success && times(success), failure: times(failure) })
  const tail = `, level ${level}`
  const name = horror.name.slice(0, LIMITS.name - tail.length) + tail
  return { ...horror, name, loss: normalLoss(loss), perLevel: undefined }
}
