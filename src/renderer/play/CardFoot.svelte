<script lang="ts">
  import type { Card } from '../../shared/views'
  import CardOdds from '../forecast/CardOdds.svelte'
  import { oddsOfThreat } from '../forecast/threat-odds.svelte'
  import { openDialog } from '../state'
  import Button from '../ui/Button.svelte'
  import ScarsDialog from './ScarsDialog.svelte'

  const { card }: { card: Card } = $props()
  const byline = $derived(
    [card.companion && 'Companion', card.visibility === 'hidden' && 'Unseen'].filter(Boolean).join(' · '),
  )
</script>

<footer>
  <CardOdds {card} />
  <div class={['byline', { covered: oddsOfThreat(card.id) }]}>
    <bdi class="muted">{byline}</bdi>
    {#if card.freshScars.length > 0}
      <Button
        small
        variant="quiet"
        title="An insanity has ended and left its mark"
        onclick={() => openDialog(ScarsDialog, { who: card.id })}
      >
        New scar
      </Button>
    {/if}
  </div>
</footer>

<style>
  footer {
    position: relative;
    margin-top: auto;
  }

  /* It borrows the room that is kept for the odds. */
  .byline {
    position: absolute;
    inset: auto calc(-1 * var(--space-1)) 0 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 1.125rem;
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .covered {
    visibility: hidden;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
