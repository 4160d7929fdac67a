<script lang="ts">
  import { query } from '../state'
  import Pager from '../ui/Pager.svelte'
  import ScarRow from './ScarRow.svelte'

  const { who }: { who: string } = $props()

  const PAGE = 12
  let offset = $state(0)
  const scars = query('play.scars', () => ({ who, offset, limit: PAGE + 1 }))
</script>

{#if scars.value}
  <div class="stack">
    {#if scars.value.length > 0}
      <ul aria-label="Scars">
        {#each scars.value.slice(0, PAGE) as scar (scar.id)}<ScarRow {scar} />{/each}
      </ul>
    {:else}
      <p class="muted">No scars. Each insanity leaves one when it ends.</p>
    {/if}
    <Pager latestFirst size={PAGE} more={scars.value.length > PAGE} bind:offset />
  </div>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
