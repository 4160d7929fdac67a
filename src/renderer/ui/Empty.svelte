<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, children }: { title: string; children?: Snippet } = $props()
</script>

<div class="empty">
  <p class="title">{title}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-3);
    max-width: 32rem;
    margin: 0 auto;
    padding: var(--space-6) var(--space-4);
    color: var(--ink-soft);
    text-align: center;

    &::before {
      width: 0.5rem;
      height: 0.5rem;
      border: 1px solid var(--accent);
      rotate: 45deg;
      content: '';
    }
  }

  .title {
    color: var(--ink);
    font-family: var(--font-display);
    font-size: var(--text-l);
  }
</style>
