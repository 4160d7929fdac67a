<script lang="ts">
  import { table } from '../state'
  import { hasEarlier, log, showEarlier } from '../state/log.svelte'
  import { afterPaint } from '../state/paint'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Entry from '../ui/Entry.svelte'
  import EntryTools from './EntryTools.svelte'
  import LatestResult from './LatestResult.svelte'
  import SessionBar from './SessionBar.svelte'

  const latest = $derived(log()[0])
  const latestId = $derived(latest?.id)
  let earlier = $state.raw(log().slice(1))
  let list: HTMLElement
  let scrolled = false

  $effect(() => {
    const entries = log().slice(1)
    return afterPaint(() => (earlier = entries))
  })

  $effect(() => {
    if (latestId !== undefined && scrolled) list.scrollTo(0, 0)
  })
</script>

<section class="log" aria-label="Log">
  <SessionBar session={table().session} />
  <div class="entries" bind:this={list} onscroll={() => (scrolled = list.scrollTop > 0)}>
    {#if latest}
      <LatestResult entry={latest} />
      <ol>
        {#each earlier as entry, index (entry.id)}
          <li>
            {#if entry.session > 0 && entry.session !== (earlier[index - 1] ?? latest).session}<h3>
                Session {entry.session}
              </h3>{/if}
            <Entry {entry}>
              {#snippet tools()}<EntryTools {entry} />{/snippet}
            </Entry>
          </li>
        {/each}
      </ol>
      {#if hasEarlier()}<div class="more"><Button small onclick={showEarlier}>Show earlier</Button></div>{/if}
    {:else if !hasEarlier()}
      <Empty title="All is quiet">What happens at the table is written here.</Empty>
    {/if}
  </div>
</section>

<style>
  .log {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--rule);
    background: var(--panel);
    contain: size;
  }

  .entries {
    position: relative;
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
  }

  ol {
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: var(--text-s);
    list-style: none;
  }

  li {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--rule);
    contain-intrinsic-height: auto 8rem;
    content-visibility: auto;
  }

  /* An earlier entry is for reading, until the GM reaches for it. */
  @media (hover: hover) {
    li:not(:hover, :focus-within) :global(.button.square) {
      opacity: 0;
    }
  }

  h3,
  .more {
    padding-bottom: var(--space-2);
    text-align: center;
  }

  .more {
    padding-top: var(--space-2);
  }

  @media (width < 56rem) {
    .log {
      border-top: 3px double var(--rule);
      border-left: 0;
    }
  }
</style>
