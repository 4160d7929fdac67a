<script lang="ts">
  import type { Topic } from '../../shared/views'
  import { CHAPTERS } from './chapters'
  import { TITLES } from './contents'
  import { RULINGS } from './rulings'

  const { topic, number }: { topic: Topic; number: number } = $props()

  const id = $props.id()
  const Text = $derived(CHAPTERS[topic])
  const rulings = $derived(RULINGS.filter((ruling) => ruling.topic === topic))
</script>

<article aria-labelledby={id}>
  <header>
    <p class="caps">Chapter {number}</p>
    <h2 {id} tabindex="-1">{TITLES[topic]}</h2>
  </header>
  <div class={['text prose', { alone: rulings.length === 0 }]}><Text /></div>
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
