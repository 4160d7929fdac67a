<script lang="ts">
  import { makeClock } from '../../shared/time'
  import type { EntryView } from '../../shared/views'
  import Dice from './Dice.svelte'
  import Sentence from './Sentence.svelte'

  const { entry }: { entry: EntryView } = $props()
</script>

<div class="entry">
  <p class="heading">
    <span>
      <span class="caps">{entry.title}</span>
      {#if entry.cause}<i>{entry.cause}</i>{/if}
    </span>
    <span class="when muted">{makeClock(entry.clock)}</span>
  </p>
  {#each entry.lines as line, index (index)}
    <Sentence {line} />
    {#if line.rolls.length}
      <p class="dice">
        {#each line.rolls as roll (roll.index)}<Dice {roll} />{/each}
      </p>
    {/if}
  {/each}
  {#if entry.notes}<p class="notes">{entry.notes}</p>{/if}
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
  }

  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .when {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  i,
  .notes {
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
    white-space: pre-line;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem var(--space-2);
    margin-bottom: 0.125rem;
  }
</style>
