<script lang="ts">
  import Unfold from 'lucide-static/icons/chevrons-up-down.svg?icon'
  import type { Snippet } from 'svelte'
  import { briefMomentOf } from '../state/calendar'
  import type { EntryView, Line, RollView } from '../../shared/views'
  import Button from './Button.svelte'
  import Dice from './Dice.svelte'
  import Sentence from './Sentence.svelte'

  interface Props {
    entry: EntryView
    /** Its lines, if they are wanted in another order. */
    lines?: Line[]
    /** The latest needs no date, since the clock shows it. */
    dated?: boolean
    /** Buttons for the whole entry, and those beside and beneath each line. */
    tools?: Snippet
    beside?: Snippet<[Line]>
    beneath?: Snippet<[Line]>
    /** Makes each die a button. */
    onroll?: (roll: RollView, line: Line) => void
  }

  const { entry, lines = entry.lines, dated = true, tools, beside, beneath, onroll }: Props = $props()

  let unfolded = $state(false)
</script>

<div class="entry">
  <div class="heading">
    <p>
      <span class="title">{entry.title}</span>
      {#if entry.amended}<span class="aside">changed</span>{/if}
    </p>
    {@render tools?.()}
    {#if lines.some(({ rolls }) => rolls.length > 0)}
      <Button
        small
        variant="quiet"
        icon={Unfold}
        label="Show the dice"
        pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    {/if}
    {#if dated}<span class="aside">{briefMomentOf(entry.clock)}</span>{/if}
  </div>
  {#if entry.cause}<p class="notes">{entry.cause}</p>{/if}
  {#each lines as line, index (index)}
    <div class="line">
      <div class="words"><Sentence {line} /></div>
      {@render beside?.(line)}
    </div>
    {#if unfolded && line.rolls.length > 0}
      <p class="dice">
        {#each line.rolls as roll, place (place)}
          {#if onroll}
            <button type="button" title="Change {line.name}’s roll" onclick={() => onroll(roll, line)}>
              <Dice {roll} />
            </button>
          {:else}
            <Dice {roll} />
          {/if}
        {/each}
      </p>
    {/if}
    {@render beneath?.(line)}
  {/each}
  {#if entry.notes}<p class="notes">{entry.notes}</p>{/if}
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .heading,
  .line {
    display: flex;
    align-items: start;
  }

  .line {
    margin-top: 0.25rem;
  }

  .words {
    align-self: center;
  }

  .heading p,
  .words {
    flex: 1;
    min-width: 0;
  }

  .title {
    color: var(--title, var(--ink));
    font-weight: 700;
  }

  .aside {
    padding-inline: var(--space-1);
    color: var(--ink-faint);
    font-size: var(--text-xs);
    line-height: 1.5rem;
    white-space: nowrap;
  }

  .notes {
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
    white-space: pre-line;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 1.25rem;
  }

  button {
    height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    line-height: 1;
    cursor: pointer;

    &:hover {
      --rule-strong: var(--accent);
      --ink-faint: var(--accent);
    }
  }
</style>
