<script lang="ts">
  import Joining from './Joining.svelte'
  import { line } from './line.svelte'
  import Seat from './Seat.svelte'
</script>

<main>
  {#if !line.connected}
    <p class={['offline', { lost: line.view }]} role="status">
      {line.view ? 'Reconnecting. Is this phone on the table’s Wi-Fi?' : 'Connecting…'}
    </p>
  {/if}
  {#if line.view?.seated}
    <Seat view={line.view} />
  {:else if line.view}
    <Joining view={line.view} />
  {/if}
</main>

<style>
  /* Dimmer than the GM's window, since it shines in a player's face. */
  :global(html:root) {
    --page: #0a0908;
    --panel: #141210;
    --ink: #cfc5b0;
    --ink-soft: #aba18d;
    --accent: #bf9a55;
    --control: 3rem;
    font-size: 112.5%;
    touch-action: manipulation;
  }

  main {
    display: flex;
    flex-direction: column;
    max-width: 30rem;
    min-height: 100dvh;
    margin-inline: auto;
    overflow-wrap: anywhere;

    /* A touch screen leaves the last thing touched looking hovered. */
    :global(.button:is(:hover, :not(:hover))) {
      border-color: var(--rule-strong);
      background: transparent;
    }

    :global(.button.main:is(:hover, :not(:hover))) {
      border-color: var(--accent);
      background: var(--accent-wash);
      font-weight: 700;
    }

    :global(.button:disabled) {
      opacity: 0.5;
    }
  }

  .offline {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: var(--space-2) var(--space-4);
    font-size: var(--text-s);
    text-align: center;
  }

  .lost {
    background: var(--grave-wash);
  }
</style>
