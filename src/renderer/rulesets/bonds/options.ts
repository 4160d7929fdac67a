import { effectOf } from '../../../shared/roll-tables'
import { disorderTable } from '../../../shared/rulesets/bonds/disorders'
import { SOURCES, type Source } from '../../../shared/rulesets/bonds/sources'
import { capital } from '../../../shared/words'
import { offeredEffects } from '../../state/roll-tables'
import type { Option } from '../../ui/field'

export const SOURCE_OPTIONS: Option<Source>[] = SOURCES.map((value) => ({ value, label: capital(value) }))

export const disorderOptions = (source: Source): Option<string>[] =>
  offeredEffects(disorderTable(source)).map((value) => ({ value, label: effectOf(value).name }))
