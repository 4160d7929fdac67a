<script lang="ts">
  import { BAND_NAMES, type Scene } from '../../shared/players'
  import { signed } from '../../shared/words'
  import Moon from './Moon.svelte'
  import { TONES } from './tones'

  interface Props {
    character: Scene['characters'][number]
    /** Gauges share a line where they can. */
    packed: boolean
  }

  const { character, packed }: Props = $props()
  const { band, score, conditions, gauges, scars } = $derived(character)
</script>

{#if band}
  <p class="state" style:color={TONES[band]}>
    <Moon {band} />
    {#if score}
      <b>{signed(score.sanity)}</b>
      <small>
        of {score.maximum}{band === 'slipping' || band === 'lost'
          ? `, ${BAND_NAMES[band].toLowerCase()}`
          : ''}
      </small>
    {:else}
      {BAND_NAMES[band]}
    {/if}
  </p>
{/if}
<div class={{ packed }}>
  {#each gauges as gauge, place (place)}
    <p class={['state', { minor: band || gauges.length > 1 }]} style:color={TONES[gauge.band]}>
      <small><bdi>{gauge.name}</bdi></small>
      <bdi>{gauge.state}</bdi>
      {#if gauge.score}
        {const { marks, boxes, penalty } = $derived(gauge.score)}
        <small class="figures">{marks}/{boxes}{penalty === 0 ? '' : `, ${signed(penalty)}`}</small>
      {/if}
    </p>
  {/each}
</div>
{#if conditions.length > 0}<p class="conditions">{conditions.join(' · ')}</p>{/if}
{#if scars.length > 0}<p class="scars">{scars.join(' · ')}</p>{/if}

<style>
  p {
    font-family: var(--font-book);
    line-height: 1.12;
  }

  .state {
    font-size: 0.85em;
    font-weight: 500;
  }

  .minor {
    font-size: 0.7em;
  }

  .packed {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--align);
    gap: 0 0.4em;
  }

  small {
    color: var(--ink-soft);
    font-family: var(--font-caps);
    font-size: 0.8em;
  }

  .figures {
    white-space: nowrap;
  }

  .conditions {
    font-size: 0.75em;
    font-style: italic;
    font-weight: 600;
  }

  .scars {
    display: -webkit-box;
    overflow: clip;
    color: var(--ink-soft);
    font-size: 0.6em;
    font-style: italic;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
