import { effectOf } from '../../../shared/roll-tables'
import { INSANITIES, type InsanityKind } from '../../../shared/rulesets/d20/insanity'
import { offeredEffects } from '../../state/roll-tables'
import type { Option } from '../../ui/field'

/** The forms that an insanity can be given. */
export function effectOptions(kind: InsanityKind, present?: string | null): Option<string>[] {
  return offeredEffects(INSANITIES[kind].table, present)
    .map((value) => ({ value, label: effectOf(value).name }))
    .toSorted((a, b) => a.label.localeCompare(b.label))
}
