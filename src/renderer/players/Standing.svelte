<script lang="ts">
  import { BANDS, type Band, type DisplayedCharacter } from '../../shared/players'
  import { signed } from '../../shared/words'
  import Moon from './Moon.svelte'
  import { TONES } from './tones'

  interface Props {
    character: DisplayedCharacter
    /** Labelled measures share a line where they can. */
    crowded: boolean
  }

  const { character, crowded }: Props = $props()
  const { measures, conditions, mad, scars } = $derived(character)
  /** The worst news leads, and only losing one's mind altogether is worse than a madness. */
  const madnessLeads = $derived(mad && !measures.some(({ band }) => band === 'slipping' || band === 'lost'))
  const toneOf = (band: Band): string => (mad && band === 'steady' ? 'var(--ink-soft)' : TONES[band])
  const labelled = $derived(
    measures
      .filter(({ label }) => label !== null)
      .sort((a, b) => BANDS.indexOf(b.band) - BANDS.indexOf(a.band)),
  )
</script>

{#if madnessLeads}<p class="conditions leading">{conditions.join(' · ')}</p>{/if}
{#each measures.filter(({ label }) => label === null) as { band, state, figures }, place (place)}
  <p class={['state', { minor: madnessLeads }]} style:color={toneOf(band)}>
    <Moon {band} />
    {#if figures}
      <b>{signed(figures.value)}</b>
      <small>
        of {figures.maximum}{band === 'slipping' || band === 'lost' ? `, ${state.toLowerCase()}` : ''}
      </small>
    {:else}
      {state}
    {/if}
  </p>
{/each}
<div class={{ packed: crowded && labelled.length > 2 }}>
  {#each labelled as { label, band, state, figures }, place (place)}
    <p class={['state', { minor: madnessLeads || measures.length > 1 }]} style:color={toneOf(band)}>
      <small><bdi>{label}</bdi></small>
      <bdi>{state}</bdi>
      {#if figures}
        {const { value, maximum, penalty } = $derived(figures)}
        <small class="figures">{value}/{maximum}{penalty ? `, ${signed(penalty)}` : ''}</small>
      {/if}
    </p>
  {/each}
</div>
{#if conditions.length > 0 && !madnessLeads}<p class="conditions">{conditions.join(' · ')}</p>{/if}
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

  .leading {
    color: var(--grave);
    font-size: 0.9em;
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
