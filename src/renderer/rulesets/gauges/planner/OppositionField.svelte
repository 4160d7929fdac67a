<script lang="ts">
  import type { PlannedHorror } from '../../../../shared/plans'
  import type { PlannedOpposition } from '../../../../shared/rulesets/gauges/horrors'
  import type { Edited } from '../../../forecast/editing'
  import type { ThreatFieldProps } from '../../../forecast/planner-ui'
  import { openDialog } from '../../../state'
  import Button from '../../../ui/Button.svelte'
  import OppositionDialog from '../OppositionDialog.svelte'
  import { describeOpposition } from './oppositions'

  const { threat, change }: ThreatFieldProps<PlannedOpposition> = $props()
  /** A trait that is no longer named must not linger. */
  const save = (next: PlannedHorror): Edited => change(Object.assign({ resist: undefined }, next))
</script>

<Button title="Change it" onclick={() => openDialog(OppositionDialog, { horror: threat, save })}>
  <span class="opposition">{describeOpposition(threat)}</span>
</Button>

<style>
  .opposition {
    width: 10rem;
    text-align: start;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
