<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import { capital } from '../../shared/words'
  import ScarList from '../play/ScarList.svelte'
  import HistoryChart from '../charts/HistoryChart.svelte'
  import BoxGrid from '../print/BoxGrid.svelte'
  import { preview } from '../print/actions'
  import Items from '../print/Items.svelte'
  import Sections from '../print/Sections.svelte'
  import { back, cardOf, query } from '../state'
  import { write } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Page from '../ui/Page.svelte'
  import TextField from '../ui/TextField.svelte'
  import { readHistory } from './place.svelte'
  import { standing } from './standing'

  const { who }: { who: string } = $props()
  const card = $derived(cardOf(who))
  const dossier = query('history.character', () => card && { who })
  const lead = $derived(
    card && [card.player && `played by ${card.player}`, ...standing(card)].filter(Boolean).join(' · '),
  )
</script>

<Page title={card?.name ?? 'Nobody'} lead={capital(lead ?? '')}>
  {#snippet tools()}
    <Button variant="quiet" icon={ArrowLeft} onclick={back}>Back</Button>
    {#if card}
      <Button onclick={() => readHistory({ who })}>All their entries</Button>
      <Button icon={Printer} onclick={() => preview({ of: 'character', who })}>Summary</Button>
    {/if}
  {/snippet}
  {#if card}
    <div class="chart"><HistoryChart {who} whole /></div>
    <div class="columns">
      <div class="column">
        {#if dossier.value}
          {const { facts, conditions, sections } = $derived(dossier.value)}
          <section>
            <h2>Conditions</h2>
            {#if conditions.length > 0}<Items items={conditions} />{:else}<p class="muted">
                Nothing is running.
              </p>{/if}
          </section>
          {#if facts.length > 0}
            <section>
              <h2>The story so far</h2>
              <Items items={facts} />
            </section>
          {/if}
          <Sections {sections} />
        {/if}
      </div>
      <div class="column">
        {#each dossier.value?.grids ?? [] as grid, place (place)}
          <section>
            <h2>{grid.name}</h2>
            <BoxGrid {grid} />
          </section>
        {/each}
        {#if dossier.value?.leavesScars}
          <section>
            <h2>Scars</h2>
            <ScarList {who} />
          </section>
        {/if}
        <TextField
          label="Notes"
          rows={5}
          value={card.notes}
          onsave={(notes, over) => write({ about: 'character', id: who, notes }, over)}
        />
      </div>
    </div>
  {:else}
    <Empty title="This character is not in the campaign">
      Redo brings them back, if their joining was undone.
    </Empty>
  {/if}
</Page>

<style>
  .chart {
    height: 16rem;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-5) var(--space-6);
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    min-width: 0;
  }

  h2 {
    margin-bottom: 0.3em;
  }
</style>
