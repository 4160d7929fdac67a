<script lang="ts">
  import type { PartyOdds } from '../../../../shared/api/forecast'
  import type { GaugesOdds } from '../../../../shared/rulesets/gauges/odds'
  import { table } from '../bearers'
  import GaugeTable from './GaugeTable.svelte'

  const { odds }: { odds: PartyOdds<GaugesOdds> } = $props()
  const all = $derived(
    odds.characters.flatMap(({ who, gauges }) => gauges.map((gauge) => ({ who, ...gauge }))),
  )
</script>

{#each table().gaugeKinds as kind (kind.id)}
  {const gauges = $derived(all.filter((gauge) => gauge.kind === kind.id))}
  {#if gauges.length > 0}<GaugeTable {kind} {gauges} />{/if}
{/each}
{#if all.length === 0}<p class="muted">Nobody in the party has a gauge that this plan attacks.</p>{/if}
