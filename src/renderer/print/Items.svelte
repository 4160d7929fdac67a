<script lang="ts">
  import type { Item } from '../../shared/summary'

  const { items }: { items: Item[] } = $props()
</script>

<ul>
  {#each items as { label, text }, place (place)}
    <li>
      {#if label}<b><bdi>{label}</bdi>{text && ':'}</b>{/if}
      {text}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    font-family: var(--font-book);
    list-style: none;
  }

  li {
    margin-bottom: var(--between, 0.3em);
    padding-left: 1em;
    text-indent: -1em;
    white-space: pre-line;
    break-inside: avoid;
  }
</style>
