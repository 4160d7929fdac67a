<script lang="ts">
  import type { LossThreat } from '../../shared/threat'
  import LossInput from './LossInput.svelte'
  import type { ThreatFieldProps } from './planner-ui'

  const { threat, change, onproblem }: ThreatFieldProps<LossThreat> = $props()
</script>

<div class="loss">
  <LossInput
    label="Loss"
    loss={threat.loss}
    {onproblem}
    onloss={(loss, named) => change({ loss, ...(!threat.cause && named) })}
  />
</div>

<style>
  .loss {
    width: 7rem;
    font-weight: 700;
  }
</style>
