<script lang="ts">
  import type { PlannedHorror } from '../../../../shared/plans'
  import { nameBesideMythos } from '../../../../shared/rulesets/percentile/mythos'
  import type { LossThreat } from '../../../../shared/threat'
  import AddLoss from '../../../forecast/AddLoss.svelte'
  import type { Edited } from '../../../forecast/editing'

  const { add }: { add(threat: PlannedHorror): Edited } = $props()

  function addCheck(threat: LossThreat, typed: string): Edited {
    const name = nameBesideMythos(typed)
    const marked =
      name === null ? threat.creature && { mythos: true } : { mythos: true, cause: name || undefined }
    return add({ type: 'percentile/check', ...threat, ...marked })
  }
</script>

<AddLoss example="Ghouls 1/1d6 mythos" add={addCheck} />
