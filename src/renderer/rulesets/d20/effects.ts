import { effectOf, effectsIn } from '../../../shared/roll-tables'
import { INSANITIES, type InsanityKind } from '../../../shared/rulesets/d20/insanity'
import type { Option } from '../../ui/field'
import { table } from './cards'

/** The forms that an insanity can be given. A veiled one is offered only if it is the `present` one. */
export function effectOptions(kind: InsanityKind, present?: string | null): Option<string>[] {
  const offered = effectsIn(INSANITIES[kind].table).filter((id) => !table().rules.veiled.includes(id))
  return [...new Set(present ? [present, ...offered] : offered)]
    .map((value) => ({ value, label: effectOf(value).name }))
    .toSorted((a, b) => a.label.localeCompare(b.label))
}
