<script lang="ts">
  import { watchConnection } from '../bridge'

  let connected = $state(true)
  $effect(() => watchConnection((now) => (connected = now)))
</script>

{#if !connected}
  <p role="alert">Wits End has stopped. Start it again: everything shown is saved.</p>
{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--grave);
    background: var(--grave-wash);
    text-align: center;
  }
</style>
