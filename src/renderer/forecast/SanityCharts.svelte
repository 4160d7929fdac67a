<script lang="ts">
  import type { SanityOdds } from '../../shared/api/forecast'
  import Chart from '../charts/Chart.svelte'
  import { fanChart, finalChart, spreadInWords, type SceneLabel } from './charts'

  const { name, odds, scenes }: { name: string; odds: SanityOdds; scenes: SceneLabel[] } = $props()
  const spread = $derived(spreadInWords(odds.fan.at(-1) ?? []))
</script>

<div class="charts">
  <figure>
    <figcaption class="caps"><bdi>{name}</bdi>, scene by scene</figcaption>
    <div>
      <Chart
        label="Sanity of {name}, scene by scene. At the end: {spread}."
        draw={(theme) => fanChart(odds, scenes, theme)}
      />
    </div>
    <p class="muted">The line is the median. The bands hold 50% and 90% of outcomes.</p>
  </figure>
  <figure>
    <figcaption class="caps">Final Sanity</figcaption>
    <div>
      <Chart
        label="The chance of each final Sanity for {name}: {spread}."
        draw={(theme) => finalChart(odds, theme)}
      />
    </div>
    <p class="muted">{spread}.</p>
  </figure>
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4);
  }

  figure {
    margin: 0;

    div {
      height: 10rem;
    }
  }

  figcaption {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.2;
  }
</style>
