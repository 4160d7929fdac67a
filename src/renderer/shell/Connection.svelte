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
  p {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--grave);
    background: var(--grave-wash);
    text-align: center;
  }
</style>
