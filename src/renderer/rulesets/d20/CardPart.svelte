<script lang="ts">
  import type { D20Card } from '../../../shared/rulesets/d20/views'
  import { signed } from '../../../shared/words'
  import Score from '../../play/Score.svelte'
  import ScoreBar from '../../play/ScoreBar.svelte'
  import { lossCheck } from './cards'
  import SlideAlarm from './SlideAlarm.svelte'

  const { card }: { card: D20Card } = $props()
  const { mind } = $derived(card)
</script>

{#if mind}
  {const { sanity, maximum, noReturn, shockAt, tally } = $derived(mind)}
  <Score
    {card}
    score={sanity}
    {maximum}
    trail={mind.trail}
    spared={mind.blanked !== null}
    oncheck={mind.state === 'permanent' ? undefined : () => lossCheck.check([card.id])}
  />
  <ScoreBar
    label="{card.name}’s Sanity"
    title="Sanity {signed(sanity)} of {maximum}. The slide starts at 0 and ends at {signed(noReturn)}."
    score={sanity}
    least={Math.min(noReturn, sanity)}
    {maximum}
    lately={tally?.points}
    above={sanity - shockAt}
    below={tally?.breaksAt}
  />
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

  {#if mind.slide || mind.stabilise}<SlideAlarm who={card.id} {mind} />{/if}
{/if}

<style>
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
