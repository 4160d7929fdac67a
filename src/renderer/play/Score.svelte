<script lang="ts">
  import type { MindView } from '../../shared/rulesets/d20/views'
  import type { Card } from '../../shared/views'
  import { signed } from '../../shared/words'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import { check } from './check.svelte'
  import HistoryDialog from './HistoryDialog.svelte'
  import SanityBar from './SanityBar.svelte'
  import Sparkline from './Sparkline.svelte'

  const { card, mind }: { card: Card; mind: MindView } = $props()

  const justLost = $derived(table().amendable?.characters.find(({ who }) => who === card.id)?.loss)
</script>

<div class="score">
  <b>{signed(mind.sanity)}</b>
  <span class="beside">
    <span class="lost" title="Lost in the latest result">
      {justLost && mind.blanked === null ? signed(-justLost) : ''}
    </span>
    <span class="muted">of {mind.maximum}</span>
  </span>
  <button
    type="button"
    aria-label="{card.name}’s history"
    title="History"
    onclick={() => openDialog(HistoryDialog, { who: card.id })}
  >
    <Sparkline scores={mind.trail} />
  </button>
  {#if mind.state !== 'permanent'}
    <Button label="Check {card.name}" onclick={() => check([card.id])}>Check</Button>
  {/if}
</div>
<SanityBar {mind} name={card.name} />
{#if mind.sanity > 0 && mind.state !== 'permanent'}
  <p class="thresholds muted">
    <span title="Losing this much at once calls for a shock check">
      <i aria-hidden="true">▼</i> Shock at <b>{mind.shockAt}</b>
    </span>
    {#if mind.target !== mind.sanity}<span title="A check succeeds at or under this">
        Target <b>{mind.target}</b>
      </span>{/if}
    {#if mind.tally}
      <span
        class={{ counting: mind.tally.points > 0 }}
        title="Points lost within the hour, of those that bring indefinite insanity"
      >
        <i aria-hidden="true">▲</i> This hour <b>{mind.tally.points} of {mind.tally.limit}</b>
      </span>
    {/if}
  </p>
{:else if mind.state !== 'permanent' && !mind.stabilise}
  <p class="thresholds problem">Stable, but any loss starts the slide</p>
{/if}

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

  .thresholds {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    font-size: var(--text-s);

    b {
      color: var(--ink-soft);
    }

    .counting {
      --ink-soft: var(--ink);
      color: var(--ink);
    }
  }

  i {
    font-size: 0.5rem;
    font-style: normal;
    vertical-align: middle;
  }
</style>
