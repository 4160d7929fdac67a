<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg?icon'
  import { tick } from 'svelte'
  import type { RulesetId } from '../../shared/rulesets'
  import { SANITY_RULESETS } from '../campaigns/choices'
  import { back, hasTable } from '../state'
  import { allRulesets } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import Page from '../ui/Page.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Chapter from './Chapter.svelte'
  import { titlesOf, type Reference } from './contents'
  import Credits from './Credits.svelte'
  import { browsing, covered } from './edition'

  const { topic }: { topic?: string } = $props()

  let loaded = $state.raw<{ id: RulesetId; part: Reference }[]>([])
  void Promise.all(
    allRulesets().map(async ({ id, reference }) => ({ id, part: (await reference()).default })),
  ).then((all) => (loaded = all))

  const parts = $derived(
    loaded.flatMap(({ id, part }) => (covered().some((each) => each.id === id) ? part : [])),
  )
  const titles = $derived(titlesOf(parts))
  let wanted = $derived(topic)
  const place = $derived(
    Math.max(
      0,
      titles.findIndex(([each]) => each === wanted),
    ),
  )
  const [open, next] = $derived(titles.slice(place))
  let book = $state<HTMLElement>()

  async function turnTo(topic: string): Promise<void> {
    wanted = topic
    await tick()
    book?.closest('main')?.scrollTo(0, 0)
    book?.querySelector('h2')?.focus({ preventScroll: true })
  }
</script>

<Page title="The rules" lead="As Wits End plays them, with each of its rulings in the margin.">
  {#snippet tools()}
    {#if !hasTable()}
      <Segmented
        small
        hideLabel
        label="Whose rules"
        options={SANITY_RULESETS.map(({ id, name }) => ({ value: id, label: name }))}
        value={covered()[0]?.id}
        onsave={(id) => void browsing.set('ruleset', id)}
      />
    {/if}
    {#if topic}<Button icon={ArrowLeft} onclick={back}>Back</Button>{/if}
  {/snippet}
  {#if open && parts.length > 0}
    <div class="book" bind:this={book}>
      <nav aria-label="Chapters" class="no-print">
        <ol>
          {#each titles as [each, title] (each)}
            <li>
              <button
                type="button"
                aria-current={each === open[0] ? 'page' : undefined}
                onclick={() => turnTo(each)}
              >
                {title}
              </button>
            </li>
          {/each}
        </ol>
      </nav>
      <div class="leaf">
        <Chapter topic={open[0]} title={open[1]} number={place + 1} {parts} />
        {#if next}
          <Button class="next no-print" variant="quiet" onclick={() => turnTo(next[0])}>
            Next: {next[1]}
          </Button>
        {/if}
        <Credits credits={parts.map(({ credit }) => credit)} />
      </div>
    </div>
  {/if}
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
