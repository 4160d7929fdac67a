<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open.svg?icon'
  import type { Snippet } from 'svelte'
  import type { Topic } from '../../shared/views'
  import { go } from '../state/route.svelte'
  import Button from './Button.svelte'

  const { topic, title, children }: { topic: Topic; title?: string; children?: Snippet } = $props()
  const open = (): void => go({ screen: 'reference', topic })
</script>

{#if children}
  <button type="button" title={title ?? 'Read the rule'} onclick={open}>{@render children()}</button>
{:else}
  <Button variant="quiet" small icon={BookOpen} label="Read the rule" onclick={open} />
{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    text-decoration: underline dotted var(--rule-strong);
    text-underline-offset: 0.2em;
    cursor: pointer;

    &:hover {
      text-decoration: underline solid currentcolor;
    }
  }
</style>
