import { actions as sanity } from './rulesets/d20/actions'
import { actions as campaigns } from './campaigns/actions'
import { actions as display } from './visibility/actions'
import { actions as exchange } from './exchange/actions'
import { actions as gauges } from './rulesets/gauges/actions'
import { actions as library } from './library/actions'
import { actions as play } from './play/actions'
import { actions as print } from './print/actions'
import { actions as shell } from './shell/actions'
import type { Action } from './state/action'

export function listActions(): Action[] {
  return [
    ...play,
    ...sanity,
    ...gauges,
    ...library,
    ...display,
    ...print,
    ...exchange,
    ...campaigns,
    ...shell,
  ]
}
