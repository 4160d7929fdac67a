<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    caption: string
    columns: readonly string[]
    /** It may be wider than the text. */
    wide?: boolean
    children: Snippet
  }

  const { caption, columns, wide, children }: Props = $props()
</script>

<table class={{ wide }}>
  <caption>{caption}</caption>
  <thead>
    <tr>
      {#each columns as column, place (place)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>{@render children()}</tbody>
</table>

<style>
  table {
    margin-block: var(--space-2);
    border-bottom: 1px solid var(--rule-strong);
    font-family: var(--font-ui);
    font-size: var(--text-m);
    line-height: 1.3;
  }

  table:not(.wide) {
    max-width: 42rem;
  }

  caption {
    padding: 0 var(--space-2);
    font-family: var(--font-display);
    font-size: var(--text-l);
    text-align: start;
  }

  tbody :global {
    tr:nth-child(odd) {
      background: var(--panel);
    }

    th,
    td {
      border: 0;
      vertical-align: baseline;
    }

    small {
      display: block;
      color: var(--ink-soft);
      font-weight: 400;
    }
  }

  @container (width < 40rem) {
    table {
      font-size: var(--text-s);
    }
  }
</style>
