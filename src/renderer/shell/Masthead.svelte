<script lang="ts">
  import Shelf from 'lucide-static/icons/library.svg?icon'
  import Redo from 'lucide-static/icons/redo-2.svg?icon'
  import Undo from 'lucide-static/icons/undo-2.svg?icon'
  import CommandBar from '../bar/CommandBar.svelte'
  import Clock from '../play/Clock.svelte'
  import { go, hasTable, route, table } from '../state'
  import Button from '../ui/Button.svelte'
  import { needsCampaign, NAVIGATION } from './navigation'
  import { redo, undo } from './actions'

  const places = $derived(NAVIGATION.filter((place) => hasTable() || !needsCampaign(place)))
</script>

<header class="no-print">
  <button class="campaign" title="All campaigns" onclick={() => go({ screen: 'campaigns' })}>
    <Shelf />
    {hasTable() ? table().name : 'Wits End'}
  </button>
  <nav aria-label="Screens">
    {#each places as { screen, label } (screen)}
      <button
        class="caps"
        aria-current={route().screen === screen ? 'page' : undefined}
        onclick={() => go({ screen })}
      >
        {label}
      </button>
    {/each}
  </nav>
  <div class="tools">
    {#if hasTable()}
      <Clock />
      {const { undo: last, redo: next } = $derived(table())}
      <Button
        variant="quiet"
        icon={Undo}
        label="Undo"
        title="Undo: {last}"
        disabled={last === null && 'There is nothing to undo.'}
        onclick={undo}
      />
      <Button
        variant="quiet"
        icon={Redo}
        label="Redo"
        title="Redo: {next}"
        disabled={next === null && 'There is nothing to redo.'}
        onclick={redo}
      />
    {/if}
    <CommandBar />
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
    padding: 0 var(--space-2) 0 var(--space-3);
    border-bottom: 3px double var(--rule);
    background: var(--sunken);
  }

  button {
    height: 2.5rem;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    cursor: pointer;
  }

  .campaign {
    flex: 1 1 6rem;
    min-width: 1rem;
    max-width: max-content;
    overflow: hidden;
    font-family: var(--font-display);
    font-size: var(--text-l);
    text-overflow: ellipsis;
    white-space: nowrap;

    :global(svg) {
      color: var(--accent);
      font-size: var(--text-m);
      vertical-align: -0.1em;
    }

    &:hover {
      color: var(--accent);
    }
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    margin-right: auto;

    button {
      padding: 0 0.4rem;

      &:hover {
        color: var(--ink);
      }

      &[aria-current] {
        box-shadow: inset 0 -2px var(--accent);
        color: var(--accent);
      }
    }
  }

  .tools {
    display: flex;
    align-items: center;

    > :global(:first-child) {
      margin-right: auto;
    }
  }

  /* One row, in which the campaign's name gives way first. */
  @media (width >= 62rem) {
    header {
      flex-wrap: nowrap;
    }

    nav,
    .tools {
      flex: none;
    }
  }

  @media (width < 90rem) {
    header {
      column-gap: var(--space-2);
    }

    nav button {
      padding: 0 0.3rem;
    }
  }

  @media (width < 62rem) {
    button {
      height: 2rem;
    }

    .tools {
      flex: 1 0 100%;
    }
  }
</style>
