import type { SanityForecast } from '../../../../shared/api/forecast'
import type { BondsThreat } from '../../../../shared/rulesets/bonds/horrors'
import type { BondsOdds } from '../../../../shared/rulesets/bonds/views'
import { lossTags } from '../../../forecast/planned-losses'
import type { PlannerUi } from '../../../forecast/planner-ui'
import AddCheck from './AddCheck.svelte'
import CardOdds from './CardOdds.svelte'
import Outlook from './Outlook.svelte'
import ThreatField from './ThreatField.svelte'

export const planner: PlannerUi<SanityForecast<BondsOdds>, BondsThreat> = {
  CardOdds,
  Outlook,
  AddThreat: AddCheck,
  ThreatField,
  describe: ({ loss }) => loss,
  tags: lossTags,
}
