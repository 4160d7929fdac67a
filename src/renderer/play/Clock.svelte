<script lang="ts">
  import { dateAt } from '../../shared/calendar'
  import { momentOf } from '../state/calendar'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import { STEPS } from './time'
  import TimeDialog from './TimeDialog.svelte'

  const { clock, calendar } = $derived(table())
  const weekday = $derived(calendar && dateAt(calendar, clock).weekday)
</script>

<div class="clock" role="group" aria-label="Game clock">
  <Button variant="quiet" title="Let time pass…" onclick={() => openDialog(TimeDialog, {})}>
    {#if weekday}<small>{weekday}</small>{/if}
    <span>{momentOf(clock)}</span>
  </Button>
  {#each STEPS as { short, action } (action.id)}
    <Button small variant="quiet" title={action.label} onclick={() => action.run([])}>{short}</Button>
  {/each}
</div>

<style>
  .clock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-right: var(--space-2);
    min-height: 2rem;
  }

  small {
    margin-right: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  span {
    margin-inline: -0.25em;
    color: var(--ink);
    font-family: var(--font-book);
    font-size: 1.125rem;
    font-weight: 600;
  }

  @media (72rem <= width < 90rem) {
    .clock > :global(:first-child) {
      flex-direction: column;
      align-items: end;
      gap: 0;
      line-height: 1;
    }
  }

  /* To share the masthead's one row it keeps a round and a scene. Its dialog has the rest. */
  @media (62rem <= width < 72rem) {
    small,
    .clock > :global(:nth-child(2n + 3)) {
      display: none;
    }
  }
</style>
