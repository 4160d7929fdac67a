<script lang="ts">
  import type { StaleResults } from '../../shared/views'
  import { count } from '../../shared/words'
  import { replay } from '../state/act'
  import Button from '../ui/Button.svelte'

  const { stale }: { stale: StaleResults } = $props()
</script>

<div class="question" role="group" aria-label="Results on the wrong score">
  <p>These results stood on the wrong score{stale.more ? ', as did earlier ones' : ''}:</p>
  <ul>
    {#each stale.named as { id, text } (id)}<li>{text}</li>{/each}
  </ul>
  {#if stale.replayable > 0}
    <Button small onclick={() => replay(stale.entry)}>
      Play {count(stale.replayable, 'result')} again with the same dice
    </Button>
  {:else}
    <p class="muted">Those of an earlier session stay as they are.</p>
  {/if}
</div>

<style>
  .question {
    margin-top: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
    font-size: var(--text-s);
  }

  ul {
    margin: var(--space-1) 0 var(--space-2);
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
