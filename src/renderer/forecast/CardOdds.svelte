<script lang="ts">
  import type { Card } from '../../shared/views'
  import { rulesets } from '../state/rulesets'
  import { oddsOfThreat } from './threat-odds.svelte'

  const { card }: { card: Card } = $props()
  const shown = $derived(oddsOfThreat(card.id))
</script>

<div class={['room', { tall: rulesets().some(({ planner }) => planner.tallOdds?.(card)) }]}>
  {#if shown}
    <div role="group" aria-label="Odds"><shown.CardOdds odds={shown.odds} /></div>
  {/if}
</div>

<style>
  /* Its size never depends on what it shows, so odds that come and go move nothing else. */
  .room {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    height: 1.125rem;
    contain: size layout;
    color: var(--ink-faint);
    font-size: var(--text-xs);
    line-height: 1.125rem;
  }

  .tall {
    height: 1.75rem;
    line-height: 0.875rem;
  }
</style>
