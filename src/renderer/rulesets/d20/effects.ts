import {
  EFFECTS,
  effectsIn,
  INSANITIES,
  type EffectId,
  type InsanityKind,
} from '../../../shared/rulesets/d20/insanity'
import { table } from './cards'
import type { Option } from '../../ui/field'

/** The forms that an insanity can be given. A veiled one is offered only if it is the `present` one. */
export function effectOptions(kind: InsanityKind, present?: EffectId | null): Option<EffectId>[] {
  const offered = effectsIn(INSANITIES[kind].table).filter((id) => !table().rules.veiled.includes(id))
  return [...new Set(present ? [present, ...offered] : offered)]
    .map((value) => ({ value, label: EFFECTS[value].name }))
    .toSorted((a, b) => a.label.localeCompare(b.label))
}
