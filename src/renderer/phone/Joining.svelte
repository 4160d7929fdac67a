<script lang="ts">
  import type { GuestView } from '../../shared/seats'
  import { line } from './line.svelte'

  const { view }: { view: GuestView } = $props()
  const { names, asked } = $derived(view)
</script>

{#snippet choice(name: string | null, label: string)}
  <button
    class={['button', { main: asked?.name === name }]}
    aria-pressed={asked?.name === name}
    disabled={!line.connected}
    onclick={() => line.send({ type: 'join', name })}
  >
    <bdi>{label}</bdi>
  </button>
{/snippet}

<div class="stack joining">
  <header class="stack">
    <h1>Wits End</h1>
    <p role="status">
      {#if asked}
        Waiting for the GM to let you in. This is phone <b>{asked.tag}</b>.
      {:else}
        Who are you playing?
      {/if}
    </p>
  </header>
  {#each names as name, place (place)}{@render choice(name, name)}{/each}
  {@render choice(null, names.length > 0 ? 'Someone else' : 'Ask the GM for a seat')}
  {#if line.problem}<p class="problem" role="alert">{line.problem}</p>{/if}
</div>

<style>
  .joining {
    flex: 1;
    gap: var(--space-2);
    padding: var(--space-4);
  }

  header {
    flex: 1;
    justify-content: center;
    padding-block: var(--space-4);
    font-family: var(--font-book);
    text-align: center;
  }

  h1 {
    color: var(--accent);
  }

  b {
    white-space: nowrap;
  }
</style>
