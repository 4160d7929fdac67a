import type { PartyOdds } from '../../../../shared/api/forecast'
import type { PlannedOpposition } from '../../../../shared/rulesets/gauges/horrors'
import type { GaugesOdds } from '../../../../shared/rulesets/gauges/odds'
import type { PlannerUi } from '../../../forecast/planner-ui'
import AddOpposition from './AddOpposition.svelte'
import { cardOf } from '../bearers'
import CardOdds from './CardOdds.svelte'
import OppositionField from './OppositionField.svelte'
import { describeOpposition, oppositionTags } from './oppositions'
import Outlook from './Outlook.svelte'

export const planner: PlannerUi<PartyOdds<GaugesOdds>, PlannedOpposition> = {
  CardOdds,
  tallOdds: ({ id }) => !!cardOf(id)?.gauges.length,
  Outlook,
  AddThreat: AddOpposition,
  ThreatField: OppositionField,
  describe: describeOpposition,
  tags: oppositionTags,
}
