<script lang="ts">
  import type { Card } from '../../shared/views'
  import { openDialog } from '../state'
  import ScarsDialog from './ScarsDialog.svelte'

  const { card }: { card: Card } = $props()
  const { texts, more } = $derived(card.keptScars)
</script>

{#if texts.length > 0}
  <button type="button" onclick={() => openDialog(ScarsDialog, { who: card.id })}>
    <b>{texts.length > 1 ? 'Scars' : 'Scar'}:</b>
    {[...texts, ...(more ? ['…'] : [])].join(' · ')}
  </button>
{/if}

<style>
  button {
    min-height: 1.5rem;
    max-height: 3lh;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
