import type { SanityForecast } from '../../../../shared/api/forecast'
import type { PlannedCheck } from '../../../../shared/rulesets/d20/horrors'
import type { D20Odds } from '../../../../shared/rulesets/d20/odds'
import LossField from '../../../forecast/LossField.svelte'
import { creatureName, lossTags, renamed } from '../../../forecast/planned-losses'
import type { PlannerUi } from '../../../forecast/planner-ui'
import { plansOf } from '../../../forecast/plans.svelte'
import { table } from '../../../state/table.svelte'
import AddCheck from './AddCheck.svelte'
import CardOdds from './CardOdds.svelte'
import Outlook from './Outlook.svelte'
import SceneBreak from './SceneBreak.svelte'

export const planner: PlannerUi<SanityForecast<D20Odds>, PlannedCheck> = {
  CardOdds,
  Outlook,
  AddThreat: AddCheck,
  ThreatField: LossField,
  SceneBreak,
  describe: ({ loss }) => loss,
  tags: (check) => [...lossTags(check), ...(check.lingering ? ['lingering'] : [])],
  options: (check, change) => [
    {
      label: check.creature ? 'Not a creature' : 'Count as a creature',
      detail: 'resistance, habituation',
      run: () =>
        change({ creature: check.creature ? undefined : creatureName(check, plansOf(table().id).all ?? []) }),
    },
    {
      label: check.lingering ? 'Not lingering' : 'Count as lingering',
      detail: 'mind blank',
      run: () => change({ lingering: !check.lingering }),
    },
  ],
  renamed,
}
