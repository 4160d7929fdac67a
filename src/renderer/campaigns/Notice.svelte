<script lang="ts">
  import { pushed, askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'

  const notices = $derived(pushed('notices')?.notices ?? [])
  const progress = $derived(pushed('progress')?.progress)
</script>

{#if notices.length > 0}
  <div class="notice" role="alert">
    <div>
      {#each notices as notice, place (place)}<p>{notice}</p>{/each}
    </div>
    <Button small onclick={() => askOrComplain('campaigns.dismissNotices', {})}>Dismiss</Button>
  </div>
{/if}

{#if progress}
  <div class="progress floating row" role="status">
    <label for="long-work">{progress.doing}…</label>
    {#if progress.done > 0}
      <progress id="long-work" value={progress.done}></progress>
    {:else}
      <progress id="long-work"></progress>
    {/if}
  </div>
{/if}

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--grave);
    background: var(--grave-wash);

    div {
      flex: 1;
      min-width: 0;
    }
  }

  .progress {
    position: fixed;
    top: 3.5rem;
    left: 50%;
    z-index: 20;
    padding: var(--space-2) var(--space-4);
    translate: -50%;
    /* Work that is over in a blink shows nothing. */
    animation: appear 200ms step-end;
  }

  progress {
    width: 14rem;
    accent-color: var(--accent);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
