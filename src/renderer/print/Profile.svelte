<script lang="ts">
  import type { Profile } from '../../shared/summary'
  import BoxGrid from './BoxGrid.svelte'
  import Items from './Items.svelte'
  import PrintedChart from './PrintedChart.svelte'

  const BLANKS = 16

  const { profile }: { profile: Profile } = $props()
  const { name, facts, plots, grids, blanks } = $derived(profile)
  /** One picture stands beside the words, and several stand in a row beneath them. */
  const halved = $derived(name !== '' && blanks.length === 0 && plots.length + grids.length === 1)
</script>

<div class={['profile', { alone: name === '', halved }]}>
  <div class="words">
    {#if name}<h3><bdi>{name}</bdi></h3>{/if}
    <Items items={facts} />
    {#each blanks as label, row (row)}
      <div class="blanks">
        <span>{label}</span>
        {#each { length: BLANKS }, place (place)}<i></i>{/each}
      </div>
    {/each}
  </div>
  {#if plots.length > 0}
    <div class="plots" style:--across={plots.length % 3 === 0 && name ? 3 : Math.min(2, plots.length)}>
      {#each plots as plot, place (place)}
        <figure class={{ banded: plot.bands.length > 0, timed: plot.sessions.length > 0 }}>
          {#if plots.length > 1 || plot.bands.length > 0}<figcaption>{plot.name}</figcaption>{/if}
          <div><PrintedChart {plot} /></div>
        </figure>
      {/each}
    </div>
  {/if}
  {#if grids.length > 0}
    <div class="grids">
      {#each grids as grid, place (place)}
        <div><b>{grid.name}: {grid.state}</b><BoxGrid {grid} /></div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .profile {
    --between: 0;
    --chart: 17mm;
    padding: 1.5mm 0;
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }

  .halved {
    display: grid;
    grid-template-columns: 92mm minmax(0, 1fr);
    align-items: start;
    gap: 4mm;
  }

  .plots {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0 4mm;
  }

  h3 {
    color: var(--ink);
    font-family: var(--font-book);
    font-size: 1.15em;
    font-weight: 700;
    letter-spacing: 0;
  }

  figure {
    --axis: 0mm;
    break-inside: avoid;

    div {
      height: calc(var(--chart) + var(--axis));
    }
  }

  .plots:has(.banded) {
    --chart: 24mm;
  }

  .timed {
    --axis: 4mm;
  }

  .alone {
    border: 0;
    break-inside: auto;

    figure {
      --chart: 42mm;
      margin-top: 2mm;
    }
  }

  figcaption,
  .blanks span {
    font-size: var(--text-xs);
  }

  figcaption {
    margin-bottom: -2mm;
    text-align: right;
  }

  .blanks {
    display: flex;
    margin-top: 1.5mm;

    span {
      align-self: center;
      width: 28mm;
    }

    i {
      flex: 1;
      height: 8mm;
      margin-left: -1px;
      border: 1px solid var(--rule-strong);
    }
  }

  .grids {
    display: flex;
    flex-wrap: wrap;
    gap: 2mm 6mm;
    margin-top: 2mm;

    div {
      --box: 4mm;
      min-width: 38mm;
      break-inside: avoid;
    }
  }
</style>
