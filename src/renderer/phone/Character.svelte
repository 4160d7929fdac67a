<script lang="ts">
  import type { SeatedCharacter } from '../../shared/seats'
  import Standing from '../players/Standing.svelte'
  import { line } from './line.svelte'

  const { own }: { own: SeatedCharacter } = $props()
  const { character, conditions, scars } = $derived(own)
  const picture = $derived(character?.portrait && line.pictures.get(character.portrait))
</script>

<article class="stack" aria-label={character?.name ?? 'Your character'}>
  {#if character}
    <header>
      {#if picture}<img src={picture} alt="" />{/if}
      <div class="standing">
        <h2><bdi>{character.name}</bdi></h2>
        <Standing character={{ ...character, conditions: [], scars: [] }} crowded={false} />
      </div>
    </header>
  {/if}
  {#each conditions as { name, meaning, words, play, secret }, place (place)}
    <div class="panel condition">
      <p class="spread">
        <b><bdi>{name}</bdi></b>
        {#if secret}<span class="caps">Only you know</span>{/if}
      </p>
      {#if words}<p dir="auto">{words}</p>{/if}
      {#if meaning}<p>{meaning}</p>{/if}
      {#if play}<p class="play">{play}</p>{/if}
    </div>
  {/each}
  {#if scars.length > 0}
    <div>
      <h3>Scars</h3>
      {#each scars as scar, place (place)}<p class="scar" dir="auto">{scar}</p>{/each}
    </div>
  {/if}
</article>

<style>
  article {
    padding-bottom: var(--space-4);
    border-bottom: 3px double var(--rule);
    font-family: var(--font-book);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  img {
    width: 4rem;
    aspect-ratio: 4 / 5;
    border: 1px solid var(--rule-strong);
    border-radius: 3rem 3rem var(--radius) var(--radius);
    object-fit: cover;
    filter: brightness(0.8);
  }

  .standing {
    font-size: var(--text-xl);
  }

  .condition {
    padding: var(--space-3);
  }

  .spread {
    row-gap: 0;
  }

  .caps,
  .play {
    color: var(--accent);
  }

  .play,
  .scar {
    font-style: italic;
  }
</style>
