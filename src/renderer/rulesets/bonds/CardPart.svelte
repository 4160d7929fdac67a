<script lang="ts">
  import { ADAPTABLE, MARKS_TO_ADAPT } from '../../../shared/rulesets/bonds/sources'
  import type { BondsCard } from '../../../shared/rulesets/bonds/views'
  import { capital } from '../../../shared/words'
  import Score from '../../play/Score.svelte'
  import ScoreBar from '../../play/ScoreBar.svelte'
  import { openDialog } from '../../state'
  import { lossCheck } from './check.svelte'

  const { card }: { card: BondsCard } = $props()
  const { id: who, agent } = $derived(card)
</script>

{#if agent}
  {const { sanity, maximum, breakingPoint, willpower, pow, bonds, permanent } = $derived(agent)}
  <Score
    {card}
    score={sanity}
    {maximum}
    trail={agent.trail}
    oncheck={permanent ? undefined : () => lossCheck.check([who])}
  />
  <ScoreBar
    label="{card.name}’s Sanity"
    title="Sanity {sanity} of {maximum}. The breaking point is {breakingPoint}."
    score={sanity}
    {maximum}
    below={breakingPoint}
  />
  {#if !permanent}
    <p class="figures muted">
      <span title="Any loss that leaves this much Sanity or less brings a disorder">
        <i aria-hidden="true">▲</i> Breaks at <b>{breakingPoint}</b>
      </span>
      <span title="Willpower, of POW {pow}">WP <b>{willpower}</b></span>
      {#each ADAPTABLE as source (source)}
        {const marks = $derived(agent[source])}
        {const said = $derived(
          marks === MARKS_TO_ADAPT
            ? `Adapted to ${source}`
            : `${capital(source)}: ${marks} of ${MARKS_TO_ADAPT} marks`,
        )}
        <span
          role="img"
          class={['marks', { adapted: marks === MARKS_TO_ADAPT }]}
          title={said}
          aria-label={said}
        >
          {capital(source).charAt(0)}
          {#each { length: MARKS_TO_ADAPT }, mark (mark)}<i class={{ marked: mark < marks }}></i>{/each}
        </span>
      {/each}
    </p>
    <button
      type="button"
      class="bonds muted"
      aria-label="{card.name}’s bonds"
      title={bonds.map(({ name, score }) => `${name}: ${score || 'broken'}`).join('\n')}
      onclick={() => openDialog(import('./BondsDialog.svelte'), { who })}
    >
      {#each bonds.filter(({ score }) => score > 0) as { number, name, score } (number)}
        <span><bdi>{name}</bdi> <b>{score}</b></span>
      {:else}
        No bonds{bonds.length > 0 ? ' left' : ''}
      {/each}
    </button>
  {/if}
{/if}

<style>
  .figures,
  .bonds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .figures {
    justify-content: space-between;
  }

  b {
    color: var(--ink-soft);
  }

  i {
    font-size: 0.5rem;
    font-style: normal;
    vertical-align: middle;
  }

  .marks {
    display: flex;
    align-items: center;
    gap: 0.125rem;

    i {
      width: 0.4375rem;
      height: 0.4375rem;
      border: 1px solid;
    }
  }

  .marked {
    background: currentcolor;
  }

  .adapted {
    color: var(--accent);
    font-weight: 700;
  }

  .bonds {
    align-items: center;
    min-height: 1.5rem;
    max-height: 2lh;
    margin-block: -0.1875rem;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    cursor: pointer;

    &:hover {
      color: var(--accent);
    }

    span {
      display: flex;
      gap: 0.1875rem;
      max-width: 9rem;
    }

    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
</style>
