<script lang="ts">
  import type { Plot } from '../../shared/charts'
  import { momentOf } from '../state/calendar'
  import { query } from '../state'
  import Sentence from '../ui/Sentence.svelte'
  import Chart from './Chart.svelte'
  import { drawPlot } from './drawing'

  const REACH_PIXELS = 48
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

  const { plot, stressed }: { plot: Plot; stressed: string | null } = $props()
  let chart = $state<Chart>()
  let width = $state(0)
  let height = $state(0)

  /** The points that have something to tell, from left to right. */
  const stops = $derived(
    plot.series
      .flatMap(({ who, points }) =>
        points.flatMap(({ x, y, entry }) => (entry === undefined ? [] : { who, x, y, entry })),
      )
      .sort((a, b) => a.x - b.x),
  )
  /** A new plot lets go of the stop. */
  let place = $derived((void plot, -1))
  const stop = $derived(stops[place])
  const told = query('play.log', () => stop && { before: stop.entry + 1, limit: 1 })
  const entry = $derived(told.value?.find(({ id }) => id === stop?.entry))

  function point({ offsetX, offsetY }: PointerEvent): void {
    const distances = stops.map((stop) => {
      const { left = Infinity, top = Infinity } = chart?.pixelsOf(stop) ?? {}
      return Math.hypot(left - offsetX, top - offsetY)
    })
    place = distances.indexOf(distances.reduce((a, b) => Math.min(a, b), REACH_PIXELS))
  }

  function walk(by: number): void {
    place = place < 0 ? stops.length - 1 : (place + by + stops.length) % stops.length
  }

  function press(event: KeyboardEvent): void {
    const by = STEPS[event.key]
    if (!by) return
    event.preventDefault()
    walk(by)
  }
</script>

<div
  class="plot"
  role="presentation"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={point}
  onpointerleave={() => (place = -1)}
>
  <Chart
    bind:this={chart}
    label="Chart of the {plot.name} history. {plot.description}"
    draw={(theme) => drawPlot(plot, theme, stressed)}
  />
  {#if stops.length > 0}
    <button
      type="button"
      aria-label="Read the chart with the arrow keys"
      onclick={() => walk(-1)}
      onkeydown={press}
      onblur={() => (place = -1)}
    ></button>
  {/if}
  <div aria-live="polite">
    {#if chart && stop && entry}
      {const { left, top } = $derived(chart.pixelsOf(stop))}
      <div class="spot" style:left="{left}px" style:top="{top}px">
        <div role="tooltip" class={{ left: left > width / 2, up: top > height / 3 }}>
          <p><span class="caps">{entry.title}</span> <i>{entry.cause}</i></p>
          {#each entry.lines.filter(({ who }) => who === stop.who) as line (line.who)}<Sentence
              {line}
            />{/each}
          <p class="muted">Session {entry.session} · {momentOf(entry.clock)}</p>
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .plot {
    position: relative;
    height: 100%;
  }

  button {
    position: absolute;
    inset: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    pointer-events: none;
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
