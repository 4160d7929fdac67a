<script lang="ts">
  import type { OwnWhisper } from '../../shared/players'
  import { line } from './line.svelte'

  const { whisper }: { whisper: OwnWhisper } = $props()
  const picture = $derived(whisper.picture && line.pictures.get(whisper.picture))
</script>

<figure>
  {#if picture}<img src={picture} alt="What the GM shows you" />{/if}
  {#if whisper.text}<figcaption dir="auto">{whisper.text}</figcaption>{/if}
</figure>

<style>
  figure {
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
    font-family: var(--font-book);
    font-size: var(--text-l);
    font-style: italic;
    white-space: pre-line;
  }

  img {
    display: block;
    max-width: 100%;
    max-height: 55dvh;
  }
</style>
