<script lang="ts">
  import { capital } from '../../shared/words'
  import HistoryChart from '../charts/HistoryChart.svelte'
  import { go, party, table } from '../state'
  import Empty from '../ui/Empty.svelte'
  import { standing } from './standing'
</script>

{#if table().cards.length === 0}
  <Empty title="Nobody yet">Add characters on the play screen.</Empty>
{:else}
  <div class="stack">
    <ul aria-label="Characters">
      {#each table().cards as card (card.id)}
        <li>
          <button type="button" class="panel" onclick={() => go({ screen: 'character', who: card.id })}>
            <bdi>{card.name}</bdi>
            {#each standing(card) as line, place (place)}<span class="muted">{capital(line)}</span>{/each}
          </button>
        </li>
      {/each}
    </ul>
    {#if party().length > 0}<div class="chart"><HistoryChart whole /></div>{/if}
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    text-align: start;
    cursor: pointer;

    &:hover {
      border-color: var(--accent);
    }
  }

  bdi {
    font-family: var(--font-display);
    font-size: var(--text-l);
    text-align: left;
  }

  .chart {
    height: 22rem;
  }
</style>
