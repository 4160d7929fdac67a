<script lang="ts">
  import { connected } from '../state/ask.svelte'
</script>

{#if !connected()}
  <p role="alert">
    Wits End has stopped answering. Your play is saved, and this page carries on when it answers. If it has
    quit, start it again.
  </p>
{/if}

<style>
  /* Above a dialog's scrim. */
  p {
    position: relative;
    z-index: 11;
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--grave);
    background: linear-gradient(var(--grave-wash) 0 0), var(--panel);
    text-align: center;
  }
</style>
