<script lang="ts">
  import type { GaugesOdds } from '../../../../shared/rulesets/gauges/odds'
  import Chance from '../../../forecast/Chance.svelte'
  import { isGrave } from './oppositions'

  const { odds }: { odds: GaugesOdds } = $props()
  const gauge = $derived(odds.gauges[0])
</script>

{#if gauge?.problem}
  <p>{gauge.problem}</p>
{:else if gauge}
  <ul aria-label="Where {gauge.name} may end">
    {#each gauge.levels as { level, name, chance } (level)}
      <li title={name}><bdi>{name}</bdi> <Chance of={chance} danger={isGrave(level)} /></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, max-content);
    grid-auto-flow: column;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  bdi {
    display: block;
    overflow: hidden;
    color: var(--ink-faint);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
