<script lang="ts">
  import Button from '../ui/Button.svelte'
  import { OTHER_SAMPLES, openSample } from './opening'
</script>

{#each OTHER_SAMPLES as { id, name, about } (id)}
  <Button small variant="quiet" title={about} onclick={() => openSample(id)}>Sample of {name}</Button>
{/each}
