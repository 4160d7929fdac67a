<script lang="ts">
  import type { SeatView } from '../../shared/seats'
  import { signed } from '../../shared/words'
  import Ask from './Ask.svelte'
  import Character from './Character.svelte'
  import { line } from './line.svelte'
  import { rest, taps } from './taps.svelte'
  import Whisper from './Whisper.svelte'

  const { view }: { view: SeatView } = $props()
  const { characters, news, curtain } = $derived(view)

  /** One whisper may be to both of a player's characters. */
  const whispers = $derived([
    ...new Map(
      characters.flatMap(({ whispers }) => whispers).map((whisper) => [whisper.id, whisper]),
    ).values(),
  ])
  const unread = $derived(whispers.filter(({ read }) => !read))
  const asked = $derived(characters.find(({ asks }) => asks.length > 0))

  let opened = $state<string>()
  const reading = $derived(whispers.find(({ id }) => id === opened))

  function open(whisper: string | undefined): void {
    rest()
    opened = whisper
  }

  $effect(() => {
    if (reading && !reading.read && line.connected) line.send({ type: 'read', whisper: reading.id })
  })
</script>

<div class="stack seat">
  <h1 class="sr-only">Your seat</h1>
  {#each characters as own, place (place)}
    {#if own.character || own.conditions.length + own.scars.length > 0}<Character {own} />{/if}
  {/each}
  {#if characters.every(({ character }) => !character)}
    <p class="waiting">
      {curtain ? 'The curtain is down.' : 'You are seated. There is nothing to show yet.'}
    </p>
  {/if}

  <section class="news" aria-label="Latest result" aria-live="polite">
    {#if news?.cause}<p class="cause"><bdi>{news.cause}</bdi></p>{/if}
    {#each news?.lines ?? [] as { name, text, tone }, place (place)}
      <p class={tone}><bdi>{name}</bdi>{text.slice(name.length)}</p>
    {/each}
  </section>

  {#if whispers.length > unread.length}
    <details>
      <summary class="caps">Whispers</summary>
      <div class="stack">
        {#each whispers.filter(({ read }) => read) as whisper (whisper.id)}<Whisper {whisper} />{/each}
      </div>
    </details>
  {/if}
</div>

<!-- All that is to be touched is at the bottom, under the thumb. A whisper is sealed until it is. -->
<footer class="stack" aria-live="polite">
  {#if reading}
    <Whisper whisper={reading} />
    <button class="button" disabled={taps.resting} onclick={() => open(undefined)}>Put it away</button>
  {:else if unread.length > 0}
    <button class="button main" disabled={taps.resting} onclick={() => open(unread.at(-1)?.id)}>
      {unread.length === 1 ? 'Read a whisper' : `Read ${unread.length} whispers`}
    </button>
  {/if}
  {#if line.rolled.length > 0}
    <p class="rolled">
      {#each line.rolled as { label, value }, place (place)}<span>{label} <b>{signed(value)}</b></span>{/each}
    </p>
  {/if}
  {#if asked?.asks[0]}
    <Ask ask={asked.asks[0]} name={characters.length > 1 ? asked.character?.name : undefined} />
  {/if}
</footer>

<style>
  .seat {
    flex: 1;
    gap: var(--space-4);
    padding: var(--space-4);
  }

  .waiting {
    margin-block: auto;
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
    text-align: center;
  }

  .news {
    font-family: var(--font-book);

    bdi {
      font-weight: 700;
    }
  }

  .cause {
    color: var(--accent);
  }

  .grave {
    color: var(--grave);
  }

  summary {
    padding-block: var(--space-3);
  }

  footer {
    position: sticky;
    bottom: 0;
    max-height: 90dvh;
    overflow-y: auto;
    background: var(--panel);

    &:has(:global(*)) {
      padding: var(--space-3) var(--space-4) var(--space-4);
      border-top: 3px double var(--rule);
    }
  }

  .rolled {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
    color: var(--ink-soft);

    b {
      color: var(--ink);
      font-size: var(--text-l);
    }
  }
</style>
