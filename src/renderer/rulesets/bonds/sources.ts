import { SOURCES, type Source } from '../../../shared/rulesets/bonds/sources'
import { capital } from '../../../shared/words'
import type { Option } from '../../ui/field'

export const SOURCE_OPTIONS: Option<Source>[] = SOURCES.map((value) => ({ value, label: capital(value) }))
