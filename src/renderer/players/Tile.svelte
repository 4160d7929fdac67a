<script lang="ts">
  import { BANDS, type DisplayedCharacter } from '../../shared/players'
  import Fitted from './Fitted.svelte'
  import type { Seating } from './layout'
  import Portrait from './Portrait.svelte'
  import Standing from './Standing.svelte'
  import { TONES } from './tones'

  interface Props {
    character: DisplayedCharacter
    picture: string | undefined
    seats: Seating
  }

  const { character, picture, seats }: Props = $props()
  const { name, mad, measures } = $derived(character)
  const worst = $derived(BANDS.findLast((one) => measures.some(({ band }) => band === one)))
</script>

<article
  class={{
    upright: seats.upright,
    stricken: mad || worst === 'slipping',
    lost: worst === 'lost',
  }}
  style:--tone={mad ? 'var(--grave)' : worst ? TONES[worst] : 'var(--ink-soft)'}
>
  {#if seats.portraits}<div class="likeness"><Portrait {name} {picture} /></div>{/if}
  <div class="words">
    <div class="name" style:height="{seats.name}em">
      <Fitted content={name}><h2 class={{ unbroken: /\S{18}/u.test(name) }}><bdi>{name}</bdi></h2></Fitted>
    </div>
    <div class="standing" style:--wanted="{seats.standing}em">
      <Fitted top content={character}>
        <Standing {character} crowded={!seats.upright} />
      </Fitted>
    </div>
  </div>
</article>

<style>
  article {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 100%;
    padding: 0.12em 0.3em;
    border: 0.03em solid var(--rule);
    border-radius: 0.12em;
    background: linear-gradient(var(--panel), var(--page));
    overflow-wrap: normal;
    transition: border-color 1s;
  }

  .stricken {
    border-color: color-mix(in srgb, var(--grave) 60%, var(--page));
    background: linear-gradient(var(--grave-wash), var(--page));
  }

  .lost {
    border-color: var(--rule-strong);
    border-style: dashed;
    background: none;

    :global(img) {
      filter: grayscale(1) brightness(0.6);
    }
  }

  .likeness {
    flex: none;
    height: min(100%, 4em);
    aspect-ratio: 4 / 5;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    text-align: var(--align, start);

    &:only-child {
      --align: center;
    }
  }

  .name {
    flex: none;
  }

  h2 {
    font-size: 1em;
    line-height: 1.15;
    text-wrap: balance;
  }

  .unbroken {
    overflow-wrap: anywhere;
  }

  .standing {
    height: var(--wanted);
    min-height: 0;
  }

  /* The portrait gives up its height first, and the words shrink only after that. */
  .upright {
    --align: center;
    display: grid;
    grid-template: minmax(3.4em, 6.2em) auto / minmax(0, 1fr);
    align-content: center;
    padding-block: 0.45em 0.25em;

    .likeness {
      height: 100%;
      aspect-ratio: auto;
    }

    .standing {
      height: min(var(--wanted), 4em);
    }
  }
</style>
