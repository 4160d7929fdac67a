<script lang="ts">
  import { keepAwake } from './awake'
  import { heard } from './heard.svelte'
  import Stage from './Stage.svelte'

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
