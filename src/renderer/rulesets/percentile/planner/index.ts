import type { SanityForecast } from '../../../../shared/api/forecast'
import { describeTome, type PercentileThreat } from '../../../../shared/rulesets/percentile/horrors'
import type { PercentileOdds } from '../../../../shared/rulesets/percentile/views'
import LossField from '../../../forecast/LossField.svelte'
import { creatureName, lossTags, renamed } from '../../../forecast/planned-losses'
import type { PlannerUi } from '../../../forecast/planner-ui'
import { plansOf } from '../../../forecast/plans.svelte'
import { table } from '../cards'
import AddCheck from './AddCheck.svelte'
import CardOdds from './CardOdds.svelte'
import Outlook from './Outlook.svelte'
import SceneBreak from './SceneBreak.svelte'

export const planner: PlannerUi<SanityForecast<PercentileOdds>, PercentileThreat> = {
  CardOdds,
  Outlook,
  AddThreat: AddCheck,
  ThreatField: LossField,
  SceneBreak,
  describe: ({ loss }) => loss,
  tags({ tome, study, mythos, ...check }) {
    const own = tome ? [study ? 'full study' : 'first reading', describeTome(tome)] : mythos ? ['Mythos'] : []
    return [...lossTags(check), ...own]
  },
  options(check, change) {
    const { tome, study, mythos, creature } = check
    if (tome)
      return [{ label: study ? 'A first reading' : 'A full study', run: () => change({ study: !study }) }]
    return [
      {
        label: mythos ? 'Not of the Mythos' : 'Count as of the Mythos',
        run: () => change({ mythos: !mythos }),
      },
      {
        label: creature ? 'Not a creature' : 'Count as a creature',
        detail: 'getting used to it',
        run: () =>
          change({ creature: creature ? undefined : creatureName(check, plansOf(table().id).all ?? []) }),
      },
    ]
  },
  renamed,
}
