<script lang="ts">
  import { BAND_NAMES, BANDS, type Scene } from '../../shared/players'
  import { signed } from '../../shared/words'
  import { fitted } from './fit'
  import Moon from './Moon.svelte'

  interface Props {
    character: Scene['characters'][number]
    picture: string | undefined
    upright: boolean
  }

  const { character, picture, upright }: Props = $props()
  const { name, band, score, conditions, gauges, scars } = $derived(character)

  const worst = $derived(BANDS.findLast((one) => one === band || gauges.some((gauge) => gauge.band === one)))
  const initial = $derived([...new Intl.Segmenter().segment(name)][0]?.segment)
</script>

<article class={['seat', { upright, stricken: conditions.length > 0 }]} data-band={worst}>
  <div class="room" {@attach fitted([character, picture, upright])}>
    <div class="content">
      {#if picture}
        <img class="portrait" src={picture} alt="" />
      {:else if upright}
        <span class="portrait" aria-hidden="true">{initial}</span>
      {/if}
      <div class="words">
        <h2 class={{ long: /\S{12}|.{22}/u.test(name) }}><bdi>{name}</bdi></h2>
        {#if band}
          <p class="state" data-band={band}>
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
        {#each gauges as gauge, place (place)}
          <p class={['state', { minor: band || gauges.length > 1 }]} data-band={gauge.band}>
            <small><bdi>{gauge.name}</bdi></small>
            <bdi>{gauge.state}</bdi>
            {#if gauge.score}
              {const { marks, boxes, penalty } = $derived(gauge.score)}
              <small class="figures">{marks}/{boxes}{penalty === 0 ? '' : `, ${signed(penalty)}`}</small>
            {/if}
          </p>
        {/each}
        {#if conditions.length > 0}<p class="conditions">{conditions.join(' · ')}</p>{/if}
        {#if scars.length > 0}<p class="scars">{scars.join(' · ')}</p>{/if}
      </div>
    </div>
  </div>
</article>

<style>
  .seat {
    --tone: var(--ink-soft);
    height: 100%;
    padding: 0.18em 0.35em;
    border: 0.03em solid var(--rule);
    border-radius: 0.12em;
    background: linear-gradient(var(--panel), var(--page));
    transition: border-color 1s;

    &.stricken,
    &[data-band='slipping'] {
      border-color: color-mix(in srgb, var(--grave) 60%, var(--page));
      background: linear-gradient(var(--grave-wash), var(--page));
    }

    &[data-band='lost'] {
      border-color: var(--rule-strong);
      border-style: dashed;
      background: none;

      img {
        filter: grayscale(1) brightness(0.6);
      }
    }
  }

  [data-band='steady'] {
    --tone: var(--good);
  }

  [data-band='uneasy'] {
    --tone: var(--accent);
  }

  [data-band='frayed'] {
    --tone: var(--bad);
  }

  :is([data-band='breaking'], [data-band='slipping'], [data-band='lost']) {
    --tone: var(--grave);
  }

  .room {
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow: hidden;
    contain: strict;
  }

  .content {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding-block: 0.1em;
    font-size: calc(var(--fit, 1) * 1em);
    line-height: 1.12;
    overflow-wrap: normal;
  }

  .words {
    flex: 1;
  }

  .words:only-child {
    text-align: center;
  }

  .portrait {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.5em;
    height: 3.2em;
    border: 0.03em solid var(--tone);
    border-radius: 3em 3em 0.1em 0.1em;
    background: radial-gradient(at 50% 35%, var(--raised), var(--sunken));
    object-fit: cover;
    object-position: 50% 20%;
  }

  .upright {
    .room {
      align-content: start;
    }

    .content {
      flex-direction: column;
      padding-top: 0.3em;
      text-align: center;
    }

    .portrait {
      width: 4.8em;
      height: 6em;
    }

    .state:not(.minor) small:first-child {
      display: block;
    }

    span.portrait {
      width: 1.92em;
      height: 2.4em;
      border-width: 0.012em;
      color: var(--ink-faint);
      font-family: var(--font-display);
      font-size: 2.5em;
    }
  }

  h2,
  .scars {
    display: -webkit-box;
    overflow: clip;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  h2 {
    font-size: 1em;
    line-height: 1.15;
    text-wrap: balance;
  }

  .long {
    font-size: 0.66em;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .long,
  .scars {
    overflow-wrap: anywhere;
  }

  .state {
    color: var(--tone);
    font-family: var(--font-book);
    font-size: 0.85em;
    font-weight: 500;
  }

  .minor {
    font-size: 0.7em;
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
    color: var(--ink);
    font-family: var(--font-book);
    font-size: 0.75em;
    font-style: italic;
    font-weight: 600;
  }

  .scars {
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-size: 0.6em;
    font-style: italic;
  }
</style>
