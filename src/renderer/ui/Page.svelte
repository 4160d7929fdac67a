<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    lead?: string
    narrow?: boolean
    tools?: Snippet
    children?: Snippet
  }

  const { title, lead, narrow, tools, children }: Props = $props()
</script>

<div class={['page', { narrow }]}>
  <header class="spread">
    <div class="heading">
      <h1>{title}</h1>
      {#if lead}<p>{lead}</p>{/if}
    </div>
    {#if tools}<div class="row no-print">{@render tools()}</div>{/if}
  </header>
  {@render children?.()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 76rem;
    margin: 0 auto;
    padding: var(--space-5) var(--space-5) var(--space-6);
  }

  .narrow {
    max-width: 52rem;
  }

  header {
    align-items: end;
    padding-bottom: var(--space-3);
    border-bottom: 3px double var(--rule);
  }

  .heading {
    min-width: 0;
  }

  p {
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
  }
</style>
