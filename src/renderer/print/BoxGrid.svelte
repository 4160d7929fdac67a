<script lang="ts">
  import { sum } from '../../shared/collections'
  import type { BoxGrid } from '../../shared/summary'
  import { count } from '../../shared/words'

  const MOST_IN_A_LINE = 14
  const COLOURS = { plain: 'var(--ink-soft)', good: 'var(--good)', bad: 'var(--bad)', grave: 'var(--grave)' }

  const { grid }: { grid: BoxGrid } = $props()
  const { name, state, rows, overflow } = $derived(grid)
  const reading = $derived(
    `${sum(rows, ({ marked }) => marked)} of ${sum(rows, ({ boxes }) => boxes)} boxes` +
      (overflow > 0 ? `, ${count(overflow, 'mark')} over` : ''),
  )
</script>

<div class="grid" role="img" aria-label="{name}: {state}, {reading}">
  {#each rows as { name, aside, boxes, marked, tone, current }, row (row)}
    {const lines = $derived(Math.ceil(boxes / MOST_IN_A_LINE))}
    <div class={['level', { current }]} style:--tone={COLOURS[tone]}>
      <bdi>{name}</bdi>
      <span>{aside}</span>
      <div class="line">
        <div class={['boxes', { folded: lines > 1 }]} style:--columns={Math.ceil(boxes / lines)}>
          {#each { length: boxes }, place (place)}<i class={{ marked: place < marked }}></i>{/each}
        </div>
        {#if overflow > 0 && row === rows.length - 1}<b title="Marks past the last box">+{overflow}</b>{/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: fit-content(8em) auto minmax(0, 1fr);
    gap: 0.125rem var(--space-2);
    font-size: var(--text-s);
    line-height: 1.2;
    break-inside: avoid;
  }

  .level {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-left: 0.375rem;
    border-left: 2px solid transparent;
    color: var(--ink-faint);
    overflow-wrap: anywhere;
  }

  .current {
    border-color: var(--tone);
    color: var(--tone);
    font-weight: 700;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.1875rem;
  }

  .boxes {
    --size: var(--box, 1rem);
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, var(--size)));
    gap: 0.125rem;
  }

  .folded {
    --size: calc(var(--box, 1rem) * 0.85);
  }

  i {
    aspect-ratio: 1;
    border: 0.0625rem solid var(--rule-strong);
    border-radius: 0.125rem;
  }

  /* Printed even with backgrounds off. */
  .marked {
    border-color: var(--tone);
    background: var(--tone);
    print-color-adjust: exact;
  }

  b {
    color: var(--grave);
    white-space: nowrap;
  }
</style>
