<script lang="ts">
  import type { Tome } from '../../../shared/rulesets/percentile/horrors'
  import NumberField from '../../ui/NumberField.svelte'

  /** `path` begins each field's place in the request. */
  let { tome = $bindable(), path = '' }: { tome: Partial<Tome>; path?: string } = $props()
</script>

<div class="fields">
  <NumberField label="Initial gain" field="{path}initialGain" placeholder="0" bind:value={tome.initialGain} />
  <NumberField label="Full gain" field="{path}fullGain" bind:value={tome.fullGain} />
  <NumberField label="Mythos rating" field="{path}rating" bind:value={tome.rating} />
</div>
