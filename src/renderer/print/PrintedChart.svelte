<script lang="ts">
  import type { Plot } from '../../shared/charts'
  import Chart from '../charts/Chart.svelte'
  import { drawPlot } from '../charts/drawing'
  import type { LineChart, Theme } from '../charts/theme'

  /** 384 dots to the inch. */
  const SHARPNESS = 4

  const { plot }: { plot: Plot } = $props()
  const label = $derived(`Chart of ${plot.name}. ${plot.description}`)

  function drawForPaper(theme: Theme): LineChart {
    const { data, options } = drawPlot(plot, theme, null)
    return { data, options: { ...options, devicePixelRatio: SHARPNESS } }
  }
</script>

<!-- A canvas that is sharp on paper is jagged when a screen scales it down, so each has its own. -->
<div class="both">
  <div class="for-screen"><Chart {label} draw={(theme) => drawPlot(plot, theme, null)} /></div>
  <div class="for-paper"><Chart {label} draw={drawForPaper} /></div>
</div>

<style>
  .both {
    display: grid;
    height: 100%;

    div {
      grid-area: 1 / 1;
    }
  }

  /* Hidden, not removed: a chart is drawn only where it has a size. */
  @media screen {
    .for-paper {
      visibility: hidden;
    }
  }

  @media print {
    .for-screen {
      visibility: hidden;
    }
  }
</style>
