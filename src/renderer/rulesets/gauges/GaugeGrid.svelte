<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'
  import type { GaugeView } from '../../../shared/rulesets/gauges/views'
  import { signed } from '../../../shared/words'
  import Boxes from './Boxes.svelte'
  import { gaugeControl, toneOf, type OnMark } from './marking'

  interface Props extends HTMLAttributes<HTMLElement> {
    gauge: GaugeView
    /** Without it the grid is only read. */
    onmark?: OnMark
    /** Says beside each level what it means at the table. */
    notes?: boolean
  }

  const { gauge, onmark, notes, ...rest }: Props = $props()
</script>

<div class={['grid', { notes }]} {...gaugeControl(gauge, onmark)} {...rest}>
  {#each gauge.rows as row, index (index)}
    <div class={['level', { present: index + 1 === gauge.level }]} style:--present={toneOf(gauge)}>
      <bdi class="name">{row.name}</bdi>
      <span class="penalty">{row.penalty === 0 ? '' : signed(row.penalty)}</span>
      <Boxes {gauge} level={index + 1} {onmark} />
      {#if notes}<span class="note">{row.note}</span>{/if}
    </div>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: fit-content(8em) auto minmax(0, 1fr);
    gap: 0.125rem var(--space-2);
    font-size: var(--text-s);
    break-inside: avoid;
    outline-offset: 0.1875rem;
  }

  .level {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-left: 0.375rem;
    border-left: 2px solid transparent;
    color: var(--ink-faint);
    line-height: 1.2;
  }

  .present {
    border-color: var(--present);

    .name,
    .penalty {
      color: var(--present);
      font-weight: 700;
    }

    .note {
      color: var(--ink);
    }
  }

  .name {
    overflow-wrap: anywhere;
  }

  .notes {
    --box: 1.5rem;
    grid-template-columns: fit-content(25%) auto fit-content(50%) minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    font-size: var(--text-m);
  }

  .note {
    font-family: var(--font-book);
    font-size: var(--text-s);
  }
</style>
