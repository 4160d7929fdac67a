<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { tick } from 'svelte'
  import { TOPICS, type Topic } from '../../shared/views'
  import { back } from '../state'
  import Button from '../ui/Button.svelte'
  import Page from '../ui/Page.svelte'
  import Chapter from './Chapter.svelte'
  import { FUDGE_TOPICS, TITLES } from './contents'
  import Credits from './Credits.svelte'
  import { withSanity } from './edition'

  const { topic }: { topic?: Topic } = $props()

  const topics = $derived(withSanity() ? TOPICS : FUDGE_TOPICS)
  let wanted = $derived(topic)
  const place = $derived(
    Math.max(
      0,
      topics.findIndex((each) => each === wanted),
    ),
  )
  const [open, next] = $derived(topics.slice(place))
  let book = $state<HTMLElement>()

  async function turnTo(topic: Topic): Promise<void> {
    wanted = topic
    await tick()
    book?.closest('main')?.scrollTo(0, 0)
    book?.querySelector('h2')?.focus({ preventScroll: true })
  }
</script>

<Page title="The rules" lead="As Wits End plays them, with each of its rulings in the margin.">
  {#snippet tools()}
    {#if topic}<Button icon={ArrowLeft} onclick={back}>Back</Button>{/if}
  {/snippet}
  <div class="book" bind:this={book}>
    <nav aria-label="Chapters" class="no-print">
      <ol>
        {#each topics as each (each)}
          <li>
            <button
              type="button"
              aria-current={each === open ? 'page' : undefined}
              onclick={() => turnTo(each)}
            >
              {TITLES[each]}
            </button>
          </li>
        {/each}
      </ol>
    </nav>
    <div class="leaf">
      {#if open}<Chapter topic={open} number={place + 1} />{/if}
      {#if next}
        <Button class="next no-print" variant="quiet" onclick={() => turnTo(next)}>
          Next: {TITLES[next]}
        </Button>
      {/if}
      <Credits />
    </div>
  </div>
</Page>

<style>
  .book {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
  }

  .leaf {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    min-width: 0;
    container-type: inline-size;

    :global(.next) {
      align-self: end;
    }
  }

  ol {
    columns: 10rem;
    margin: 0;
    padding: 0;
    list-style: decimal inside;
    color: var(--ink-faint);
    font-family: var(--font-book);
  }

  button {
    padding: var(--space-1);
    border: 0;
    background: none;
    color: var(--ink-soft);
    cursor: pointer;

    &:hover,
    &[aria-current] {
      color: var(--accent);
      text-decoration: underline;
      text-underline-offset: 0.25em;
    }
  }

  @media screen and (width > 56rem) {
    .book {
      flex-direction: row;
      align-items: start;
    }

    nav {
      position: sticky;
      top: var(--space-4);
      width: 12rem;
    }

    ol {
      padding-left: var(--space-5);
      list-style-position: outside;
    }
  }
</style>
