<script lang="ts">
  import { MARKS, type Plot } from '../../shared/charts'
  import { keysOf } from '../../shared/words'
  import { lookIn, SHAPES } from './drawing'

  interface Props {
    plots: Plot[]
    /** The character whose name the pointer is on. */
    stressed?: string | null
  }

  const OUTLINES = { triangle: 'M8 4l4 7H4z', rectRot: 'M8 2l6 6-6 6-6-6z', crossRot: 'M3 3l10 10M13 3L3 13' }

  let { plots, stressed = $bindable(null) }: Props = $props()
  const series = $derived(plots.flatMap((plot) => plot.series))
  const marks = $derived(
    new Set(series.flatMap(({ points }) => points.flatMap((point) => point.marks ?? []))),
  )
</script>

<!-- A chart's own name says all this in words. -->
<ul aria-hidden="true">
  {#each plots.filter((plot) => plot.series.length > 1) as plot (plot.name)}
    {#each plot.series as line (line.look)}
      {const { token, dashes } = $derived(lookIn(plot, line))}
      <li class="name" onpointerenter={() => (stressed = line.who)} onpointerleave={() => (stressed = null)}>
        <svg viewBox="0 0 26 16" style:color="var(--{token})">
          <path d="M0 8h26" stroke-width="2" stroke-dasharray={dashes.join(' ')} />
        </svg>
        <bdi>{line.name}</bdi>
      </li>
    {/each}
  {/each}
  {#if series.some(({ maximum }) => maximum.length > 0)}
    <li><svg viewBox="0 0 18 16"><path d="M0 8h18" stroke-dasharray="1 3" /></svg>Maximum</li>
  {/if}
  {#each keysOf(MARKS).filter((mark) => marks.has(mark)) as mark (mark)}
    <li>
      <svg viewBox="0 0 16 16">
        <path d={OUTLINES[SHAPES[mark].style]} fill={mark === 'temporary' ? 'currentColor' : 'none'} />
      </svg>
      {MARKS[mark]}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-family: var(--font-ui);
    font-size: var(--text-xs);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }

  bdi {
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  svg {
    flex: none;
    height: 1rem;
    stroke: currentColor;
  }

  /* A short chart needs its height for the lines. */
  @container history (height < 12rem) {
    ul {
      flex-wrap: nowrap;
      gap: var(--space-2);
      min-width: 0;
      overflow: hidden;
    }

    .name {
      min-width: 0;
    }

    .name ~ :not(.name) {
      display: none;
    }
  }
</style>
