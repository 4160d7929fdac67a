<script lang="ts">
  import { keepAwake } from './awake'
  import { heard } from './heard.svelte'
  import Stage from './Stage.svelte'

  keepAwake()
</script>

<svelte:document onvisibilitychange={keepAwake} />

<main>
  <h1 class="sr-only">The party</h1>
  <Stage view={heard.view} picture={(hash) => heard.portraits.get(hash)} />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
