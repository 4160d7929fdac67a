<script lang="ts">
  const { credits }: { credits: string[] } = $props()
</script>

<p>
  {#each credits.join(' ').split('_') as words, place (place)}
    {#if place % 2}<cite>{words}</cite>{:else}{words}{/if}
  {/each}
  The wording and the rulings are our own.
</p>

<style>
  p {
    padding-top: var(--space-3);
    border-top: 3px double var(--rule);
    color: var(--ink-faint);
    font-family: var(--font-book);
    font-size: var(--text-s);
  }
</style>
