<script lang="ts">
  import NumberField from '../ui/NumberField.svelte'

  /** `effect` is what a cut does in this ruleset. */
  let { horror = $bindable(), effect }: { horror: { kind: string; cut?: number }; effect: string } = $props()
</script>

{#if horror.kind === 'tome' || 'cut' in horror}
  <NumberField
    label="Cuts the maximum by"
    field="cut"
    hint="Once for each reader. {effect}"
    bind:value={horror.cut}
  />
{/if}
