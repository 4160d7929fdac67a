<script lang="ts">
  import type { Card } from '../../shared/views'
  import Chance from './Chance.svelte'
  import { ALREADY, mean } from './figures'
  import GaugeEnds from '../rulesets/gauges/GaugeEnds.svelte'
  import { oddsOfThreat } from './threat-odds.svelte'

  const { card }: { card: Card } = $props()
  const odds = $derived(oddsOfThreat(card.id))
  const sanity = $derived(odds?.sanity)
  const gauge = $derived(odds?.gauges[0])
  const notes = $derived([
    ...(sanity?.blanked ? ['mind blank left out'] : []),
    ...(sanity?.habituation ? ['habituation so far'] : []),
  ])
</script>

<div class={['room', { tall: card.gauges.length > 0 }]}>
  {#if sanity || gauge}
    <div class="odds" role="group" aria-label="Odds">
      {#if gauge}
        <GaugeEnds {gauge} />
      {:else if sanity?.already === 'zero' || sanity?.already === 'permanent'}
        <p>{ALREADY[sanity.already]}</p>
      {:else if sanity}
        <p class="figures">
          {#if sanity.pass === null}
            <i>No check</i>
          {:else}
            <i title="The chance of passing the check">Pass</i>
            <Chance of={sanity.pass} danger={false} />
          {/if}
          <i title="The points lost on average">Avg</i>
          <b>{mean(sanity.meanLoss)}</b>
          <i title="The chance of temporary insanity">Temp</i>
          <Chance of={sanity.temporary} />
          {#if sanity.already}
            <i title={ALREADY.indefinite}>Already indef</i>
          {:else}
            <i title="The chance of indefinite insanity">Indef</i>
            <Chance of={sanity.indefinite} />
          {/if}
          <i title="The chance of falling to 0 or less">Zero</i>
          <Chance of={sanity.zero} />
        </p>
        {#if notes.length > 0}<small>{notes.join('; ')}</small>{/if}
      {/if}
    </div>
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

  .figures {
    display: flex;
    gap: 0.125rem;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  /* On a narrow card the labels give way, never the figures. */
  i {
    overflow-x: clip;
    min-width: 0;
    font-style: normal;

    &:not(:first-child) {
      margin-inline-start: auto;
    }
  }

  b {
    color: var(--ink);
    font-weight: inherit;
  }

  /* On the card's lower edge, like a legend. */
  small {
    position: absolute;
    top: 100%;
    right: 0;
    padding-inline: var(--space-1);
    background: var(--panel);
    font-size: 0.75rem;
    font-style: italic;
    line-height: 0.75rem;
  }
</style>
