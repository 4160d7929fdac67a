<script lang="ts">
  import type { PercentileCard } from '../../../shared/rulesets/percentile/views'
  import Score from '../../play/Score.svelte'
  import ScoreBar from '../../play/ScoreBar.svelte'
  import { act } from '../../state'
  import Button from '../../ui/Button.svelte'
  import { lossCheck, table } from './cards'

  const { card }: { card: PercentileCard } = $props()
  const { percentile: psyche } = $derived(card)
  const { rules } = $derived(table())
  const marks = $derived(
    [
      psyche?.unbeliever && 'Unbeliever',
      psyche?.hardened && rules['percentile/hardening'] && 'Hardened',
      psyche?.lucid && 'Proof against delusions',
    ].filter(Boolean),
  )
</script>

{#if psyche}
  {const { sanity, maximum, tally, owed } = $derived(psyche)}
  <Score
    {card}
    score={sanity}
    {maximum}
    trail={psyche.trail}
    oncheck={sanity > 0 ? () => lossCheck.check([card.id]) : undefined}
  />
  <ScoreBar
    label="{card.name}’s Sanity"
    title="Sanity {sanity} of {maximum}"
    score={sanity}
    {maximum}
    lately={tally?.points}
    below={tally?.breaksAt}
  />
  {#if sanity > 0}
    <p class="figures muted">
      <span title="The idea roll, after a loss of 5 or more">INT <b>{psyche.int}</b></span>
      {#if psyche.mythos > 0}<span>Mythos <b>{psyche.mythos}</b></span>{/if}
      {#if rules['percentile/luckHalves'] && psyche.luck !== null}<span>Luck <b>{psyche.luck}</b></span>{/if}
      {#if tally}
        <span title="Points lost today, of those that bring indefinite insanity">
          Today <b>{tally.points} of {tally.limit}</b>
        </span>
      {/if}
    </p>
    {#if marks.length > 0}<p class="figures muted">{marks.join(' · ')}</p>{/if}
  {/if}
  {#if owed.length > 0}
    <div class="owed">
      {#each owed as { label, command }, place (place)}
        <Button small title="Missed during the bout: {label}" onclick={() => act(command)}>
          <span>Missed: {label}</span>
        </Button>
      {/each}
      <Button small variant="quiet" onclick={() => act({ type: 'percentile/let-go', who: [card.id] })}>
        Let it go
      </Button>
    </div>
  {/if}
{/if}

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
    font-size: var(--text-s);
  }

  .owed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.125rem;

    > :global(:not(:last-child)) {
      grid-column: 1;
    }

    span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  b {
    color: var(--ink-soft);
  }
</style>
