<script lang="ts">
  import type { PlannedHorror } from '../../../../shared/plans'
  import { nameBesideSource, sourceIn } from '../../../../shared/rulesets/bonds/sources'
  import type { LossThreat } from '../../../../shared/threat'
  import AddLoss from '../../../forecast/AddLoss.svelte'
  import type { Edited } from '../../../forecast/editing'

  const { add }: { add(threat: PlannedHorror): Edited } = $props()

  function addCheck({ loss, cause, creature }: LossThreat, typed: string): Edited {
    const source = sourceIn(typed) ?? (creature ? 'unnatural' : undefined)
    const name = typed.includes('\n') ? cause : nameBesideSource(typed)
    return add({ type: 'bonds/check', loss, source, cause: name || undefined })
  }
</script>

<AddLoss example="Ambush 0/1d4 violence" add={addCheck} />
