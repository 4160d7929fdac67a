<script lang="ts">
  import type { BondsThreat } from '../../../../shared/rulesets/bonds/horrors'
  import LossField from '../../../forecast/LossField.svelte'
  import type { ThreatFieldProps } from '../../../forecast/planner-ui'
  import Select from '../../../ui/Select.svelte'
  import { SOURCE_OPTIONS } from '../options'

  const { threat, change, onproblem }: ThreatFieldProps<BondsThreat> = $props()
  const options = $derived(
    threat.source ? SOURCE_OPTIONS : [{ value: null, label: 'Source?' }, ...SOURCE_OPTIONS],
  )
</script>

<div>
  <LossField {threat} {change} {onproblem} />
  <Select
    label="Source"
    hideLabel
    {options}
    value={threat.source ?? null}
    onsave={(source) => source && change({ source })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 5.5rem 7.25rem;
    align-items: start;
    gap: var(--space-1);

    > :global(.loss) {
      width: auto;
    }
  }
</style>
