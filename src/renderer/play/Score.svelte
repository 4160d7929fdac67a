<script lang="ts">
  import type { Card } from '../../shared/views'
  import { signed } from '../../shared/words'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import HistoryDialog from './HistoryDialog.svelte'
  import Sparkline from './Sparkline.svelte'

  interface Props {
    card: Card
    score: number
    maximum: number
    /** The latest scores, oldest first. */
    trail: number[]
    /** A loss in the latest result has not come off the score. */
    spared?: boolean
    oncheck?: () => unknown
  }

  const { card, score, maximum, trail, spared, oncheck }: Props = $props()

  const justLost = $derived(table().amendable?.characters.find(({ who }) => who === card.id)?.loss)
</script>

<div class="score">
  <b>{signed(score)}</b>
  <span class="beside">
    <span class="lost" title="Lost in the latest result">
      {justLost && !spared ? signed(-justLost) : ''}
    </span>
    <span class="muted">of {maximum}</span>
  </span>
  <button
    type="button"
    aria-label="{card.name}’s history"
    title="History"
    onclick={() => openDialog(HistoryDialog, { who: card.id })}
  >
    <Sparkline scores={trail} />
  </button>
  {#if oncheck}
    <Button label="Check {card.name}" onclick={oncheck}>Check</Button>
  {/if}
</div>

<style>
  .score {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 2.25rem;

    > b {
      color: var(--figure);
      font-family: var(--font-book);
      font-size: 2.625rem;
      font-weight: 500;
      line-height: 2.25rem;
    }
  }

  .beside {
    display: grid;
    grid-template-rows: 1rem 1rem;
    font-size: var(--text-s);
    line-height: 1rem;
    white-space: nowrap;
  }

  .lost {
    color: var(--bad);
    font-weight: 700;
  }

  button {
    flex: 1;
    min-width: 1.5rem;
    height: 2rem;
    padding: 0.1875rem var(--space-2);
    border: 0;
    background: none;
    color: var(--ink-faint);
    cursor: pointer;

    &:hover {
      color: var(--accent);
    }
  }
</style>
