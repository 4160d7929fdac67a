<script lang="ts">
  import type { Plot, Point } from '../../shared/charts'
  import { makeClock } from '../../shared/time'
  import { query } from '../state'
  import Sentence from '../ui/Sentence.svelte'
  import Chart from './Chart.svelte'
  import { drawPlot } from './drawing'
  import type { LineChart, Theme } from './theme'
  import type { Chart as Drawn, ChartEvent } from 'chart.js'

  interface Hover {
    who: string
    entry: number
    x: number
    y: number
    /** Which way the tip opens: towards the middle. */
    left: boolean
    up: boolean
  }

  const REACH = 48

  const { plot, stressed = null }: { plot: Plot; stressed?: string | null } = $props()
  let hover = $state.raw<Hover | null>(null)
  const told = query('play.log', () => hover && { before: hover.entry + 1, limit: 1 })
  const entry = $derived(told.value?.find(({ id }) => id === hover?.entry))

  function point({ x, y }: ChartEvent, _: unknown, { scales, width, height }: Drawn): void {
    let [nearest, reach]: [Hover | null, number] = [null, REACH]
    const place = (point: Point): [number, number] => [
      scales.x?.getPixelForValue(point.x) ?? 0,
      scales.y?.getPixelForValue(point.y) ?? 0,
    ]
    for (const { who, points } of plot.series) {
      for (const point of points) {
        const [across, down] = place(point)
        const distance = Math.hypot(across - (x ?? 0), down - (y ?? 0))
        if (point.entry === undefined || distance >= reach) continue
        reach = distance
        nearest = {
          who,
          entry: point.entry,
          x: across,
          y: down,
          left: across > width / 2,
          up: down > height / 3,
        }
      }
    }
    hover = nearest
  }

  function draw(theme: Theme): LineChart {
    const { data, options } = drawPlot(plot, theme, stressed)
    return { data, options: { ...options, events: ['mousemove', 'click'], onHover: point } }
  }
</script>

<div class="plot" role="presentation" onpointerleave={() => (hover = null)}>
  <Chart label="Chart of the {plot.name} history. {plot.description}" {draw} />
  {#if hover && entry}
    <div class="spot" style:left="{hover.x}px" style:top="{hover.y}px">
      <div role="tooltip" class={{ left: hover.left, up: hover.up }}>
        <p><span class="caps">{entry.title}</span> <i>{entry.cause}</i></p>
        {#each entry.lines.filter(({ who }) => who === hover?.who) as line (line.who)}<Sentence
            {line}
          />{/each}
        <p class="muted">Session {entry.session} · {makeClock(entry.clock)}</p>
      </div>
    </div>
  {/if}
</div>

<style>
  .plot {
    position: relative;
    height: 100%;
  }

  .spot {
    position: absolute;
    z-index: 2;
    width: 0.75rem;
    height: 0.75rem;
    margin: -0.375rem;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    pointer-events: none;
  }

  [role='tooltip'] {
    position: absolute;
    top: 0;
    left: 1rem;
    width: max-content;
    max-width: min(20rem, 42vw);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: var(--text-s);

    &.left {
      right: 1rem;
      left: auto;
    }

    &.up {
      top: auto;
      bottom: 0;
    }
  }

  i {
    font-family: var(--font-book);
  }
</style>
