<script lang="ts">
  import type { Chart } from 'chart.js'
  import { pushed } from '../state'
  import { chartClass, loadCharts } from './loading.svelte'
  import { themeOf, type LineChart, type Theme } from './theme'

  interface Props {
    /** What the chart shows, in words. */
    label: string
    /** Runs again when the theme or any state that it reads changes. It must give plain data, not `$state` proxies. */
    draw: (theme: Theme) => LineChart
  }

  const { label, draw }: Props = $props()
  const themeName = $derived(pushed('settings')?.settings.theme)
  let canvas: HTMLCanvasElement
  let chart: Chart<'line', { x: number; y: number }[]> | undefined

  /** Where a point of the data is drawn, from the chart's top left corner. */
  export function pixelsOf({ x, y }: { x: number; y: number }): { left: number; top: number } {
    return { left: chart?.scales.x?.getPixelForValue(x) ?? 0, top: chart?.scales.y?.getPixelForValue(y) ?? 0 }
  }

  void loadCharts()

  $effect(() => {
    void themeName
    const Drawing = chartClass()
    if (!Drawing) return
    const theme = themeOf(canvas)
    const { data, options = {} } = draw(theme)
    Object.assign(Drawing.defaults, { color: theme.colour('ink-soft'), borderColor: theme.colour('rule') })
    Object.assign(Drawing.defaults.font, theme.font)
    if (chart) Object.assign(chart, { data, options }).update()
    else chart = new Drawing(canvas, { type: 'line', data, options })
  })

  $effect(() => () => chart?.destroy())
</script>

<!-- It fills its parent, and never pushes it wider or taller. -->
<div role="img" aria-label={label} aria-busy={!chartClass()}>
  <canvas bind:this={canvas}></canvas>
</div>

<style>
  div {
    position: relative;
    height: 100%;
    contain: strict;
    font-family: var(--font-ui);
    font-size: var(--text-xs);
  }
</style>
