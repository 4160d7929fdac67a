<script lang="ts">
  import Chance from './Chance.svelte'
  import { mean, type ShownOdds } from './figures'

  const { odds, notes = [] }: { odds: ShownOdds; notes?: string[] } = $props()
</script>

{#if odds.out}
  <p>{odds.out}</p>
{:else}
  <p class="figures">
    {#if odds.pass === null}
      <i>No check</i>
    {:else}
      <i title="The chance of passing the check">Pass</i>
      <Chance of={odds.pass} danger={false} />
    {/if}
    <i title="The points lost on average">Avg</i>
    <b>{mean(odds.meanLoss)}</b>
    {#each odds.chances as { name, short, about, chance } (name)}
      <i title={about}>{short}</i>
      {#if chance !== null}<Chance of={chance} />{/if}
    {/each}
  </p>
  {#if notes.length > 0}<small>{notes.join('; ')}</small>{/if}
{/if}

<style>
  .figures {
    display: flex;
    gap: 0.125rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  /* On a narrow card the labels give way, never the figures. */
  i {
    overflow-x: clip;
    min-width: 0;
    font-style: normal;

    &:not(:first-child) {
      margin-inline-start: auto;
    }
  }

  b {
    color: var(--ink);
    font-weight: inherit;
  }

  /* On the card's lower edge, like a legend. */
  small {
    position: absolute;
    top: 100%;
    right: 0;
    padding-inline: var(--space-1);
    background: var(--panel);
    font-size: 0.75rem;
    font-style: italic;
    line-height: 0.75rem;
  }
</style>
