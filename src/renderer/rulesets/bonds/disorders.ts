import { effectOf } from '../../../shared/roll-tables'
import { disorderTable } from '../../../shared/rulesets/bonds/disorders'
import type { Source } from '../../../shared/rulesets/bonds/sources'
import { offeredEffects } from '../../state/roll-tables'
import type { Option } from '../../ui/field'

export const disorderOptions = (source: Source): Option<string>[] =>
  offeredEffects(disorderTable(source)).map((value) => ({ value, label: effectOf(value).name }))
