<script lang="ts">
  import { makeClock } from '../../shared/time'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import { STEPS } from './time'
  import TimeDialog from './TimeDialog.svelte'
</script>

<div class="clock" role="group" aria-label="Game clock">
  <Button variant="quiet" title="Let time pass…" onclick={() => openDialog(TimeDialog, {})}>
    <span>{makeClock(table().clock)}</span>
  </Button>
  {#each STEPS as { short, action } (action.id)}
    <Button small title={action.label} onclick={() => action.run([])}>{short}</Button>
  {/each}
</div>

<style>
  .clock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    min-height: 2.5rem;
  }

  span {
    margin-inline: -0.25em;
    color: var(--ink);
    font-family: var(--font-book);
    font-size: 1.125rem;
    font-weight: 600;
  }
</style>
