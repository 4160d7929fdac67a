import { PERCENTILES, type SanityOdds } from '../../../../shared/api/forecast'
import { suffers, tallyOf } from '../rules/thresholds'
import type { D20World, Mind, Minded } from '../state'
import { Descent } from './descent'
import type { Hour } from './hour'
import { ladderOf, passChance } from './ladder'
import { strainOdds } from './strain'

type Odds = Omit<SanityOdds, 'habituation'>

export function* sanityOdds(character: Minded, scenes: Hour[], world: D20World): Generator<void, Odds> {
  const { mind } = character
  const already = stateOf(mind)
  const blanked = mind.blank !== null
  if (already === 'zero' || already === 'permanent') return { already, blanked, ...droppedOut(mind, scenes) }

  const ladder = ladderOf(character, world.rules)
  const descent = new Descent(ladder)
  const fan = [descent.percentiles()]
  for (const { tolls } of scenes) {
    for (const toll of tolls) yield descent.face(toll)
    fan.push(descent.percentiles())
  }
  const { temporary, zero, meanLoss, final } = descent.outcome()
  const { indefinite, breaks } =
    already || world.rules.indefiniteWindow === 'off'
      ? { indefinite: 0, breaks: zero }
      : yield* strainOdds(ladder, scenes, tallyOf(mind, world.clock, world.rules), world.rules)
  const checked = scenes.find(({ tolls }) => tolls.length > 0)?.tolls[0]?.loss.success
  const pass = checked ? passChance(character, mind.sanity) : null
  return { already, blanked, pass, temporary, indefinite, zero, breaks, meanLoss, final, fan }
}

function stateOf(mind: Mind): Odds['already'] {
  if (suffers(mind, 'permanent')) return 'permanent'
  if (mind.sanity <= 0) return 'zero'
  return suffers(mind, 'indefinite') ? 'indefinite' : null
}

function droppedOut({ sanity }: Mind, scenes: Hour[]): Omit<Odds, 'already' | 'blanked'> {
  return {
    pass: null,
    temporary: 0,
    indefinite: 0,
    zero: sanity <= 0 ? 1 : 0,
    breaks: 0,
    meanLoss: 0,
    final: { least: sanity, chances: [1] },
    fan: Array.from({ length: scenes.length + 1 }, () => PERCENTILES.map(() => sanity)),
  }
}
