<script lang="ts">
  import { heard } from './heard.svelte'
  import Stage from './Stage.svelte'

  /** Keeps the screen on. A browser takes the lock back from a hidden page, and offers none outside a secure context. */
  function keepAwake(): void {
    if (document.hidden || !('wakeLock' in navigator)) return
    // A battery saver may refuse, and the display works all the same.
    navigator.wakeLock.request('screen').catch(() => {})
  }

  keepAwake()
</script>

<svelte:document onvisibilitychange={keepAwake} />

<main>
  <h1 class="sr-only">The party</h1>
  <div><Stage view={heard.view} picture={(hash) => heard.portraits.get(hash)} /></div>
  {#if heard.invitation}
    {#await import('./Invitation.svelte') then { default: Invitation }}<Invitation
        url={heard.invitation}
      />{/await}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
  }

  div {
    flex: 1;
  }
</style>
