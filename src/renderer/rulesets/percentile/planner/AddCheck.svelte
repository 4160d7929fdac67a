<script lang="ts">
  import type { PlannedHorror } from '../../../../shared/plans'
  import AddLoss from '../../../forecast/AddLoss.svelte'
  import type { Edited } from '../../../forecast/editing'

  const { add }: { add(threat: PlannedHorror): Edited } = $props()
</script>

<AddLoss add={(loss) => add({ type: 'percentile/check', ...loss, ...(loss.creature && { mythos: true }) })} />
