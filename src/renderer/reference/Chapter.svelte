<script lang="ts">
  import type { Reference } from './contents'
  import HouseRules from './HouseRules.svelte'

  interface Props {
    topic: string
    title: string
    number: number
    parts: Reference[]
  }

  const { topic, title, number, parts }: Props = $props()

  const id = $props.id()
  const rulings = $derived(parts.flatMap(({ rulings }) => rulings.filter((ruling) => ruling.topic === topic)))
</script>

{#snippet texts()}
  {#each parts.flatMap(({ texts }) => texts[topic] ?? []) as Text (Text)}<Text />{/each}
{/snippet}

<article aria-labelledby={id}>
  <header>
    <p class="caps">Chapter {number}</p>
    <h2 {id} tabindex="-1">{title}</h2>
  </header>
  <div class={['text prose', { alone: rulings.length === 0 }]}>
    {#if topic === 'house-rules'}
      <HouseRules>{@render texts()}</HouseRules>
    {:else}
      {#if topic === 'forecasts'}
        <p>
          A forecast tells the GM what a horror is likely to do before anyone meets it. It weighs every way
          that the dice could fall, so its odds are exact, and the same each time.
          {parts.flatMap(({ forecasts }) => forecasts ?? []).join(' ')}
        </p>
      {/if}
      {@render texts()}
    {/if}
  </div>
  {#if rulings.length > 0}
    <div class="margin">
      {#each rulings as { title, ruling, reason } (title)}
        <div class="ruling" role="note">
          <h3><span>Ruling</span> {title}</h3>
          <p>{ruling}</p>
          <p class="reason"><i>Why:</i> {reason}</p>
        </div>
      {/each}
    </div>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3) var(--space-6);
  }

  header,
  .alone {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: var(--text-xxl);
    outline: none;
  }

  @container (width > 50rem) {
    article {
      grid-template-columns: minmax(0, 1fr) 15rem;
    }
  }

  .text {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    max-width: none;
  }

  .text :global {
    > :is(p, ol, ul, dl) {
      max-width: 42rem;
      margin: 0;
    }

    > p:first-child::first-letter {
      initial-letter: 2;
      margin-right: 0.15em;
      color: var(--accent);
      font-family: var(--font-display);
    }

    h3 {
      margin: var(--space-3) 0 calc(-1 * var(--space-2));
      color: var(--accent);
      font-size: 1.125rem;
    }

    dt {
      float: left;
      margin-right: 0.25em;
      font-weight: 700;
    }

    dd + dt,
    dd + dt + dd,
    li + li {
      margin-top: var(--space-2);
    }
  }

  .margin {
    display: grid;
    gap: var(--space-4);
  }

  .ruling {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 2px solid var(--accent);
    font-family: var(--font-book);
    break-inside: avoid;

    h3 {
      color: var(--ink);
      font-family: var(--font-book);
      font-weight: 700;
      letter-spacing: 0;
    }

    span {
      display: block;
      color: var(--accent);
      font: 500 var(--text-s) var(--font-caps);
      letter-spacing: 0.04em;
    }
  }

  .reason {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
