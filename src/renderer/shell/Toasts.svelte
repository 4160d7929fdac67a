<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import { announcement, dismiss, toasts, type Toast } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'

  function accept(toast: Toast): void {
    dismiss(toast)
    toast.offer?.run()
  }
</script>

<div class="toasts no-print" role="status" aria-atomic="false">
  {#each toasts() as toast (toast)}
    <div class={['toast floating', { grave: toast.problem }]}>
      {#if toast.problem}<TriangleAlert />{/if}
      <p>{toast.text}</p>
      {#if toast.offer}<Button small onclick={() => accept(toast)}>{toast.offer.label}</Button>{/if}
      <Button small variant="quiet" icon={X} label="Dismiss" onclick={() => dismiss(toast)} />
    </div>
  {/each}
  {#key announcement()}<p class="sr-only">{announcement().text}</p>{/key}
</div>

<style>
  .toasts {
    position: fixed;
    right: var(--space-3);
    bottom: var(--space-3);
    z-index: 20;
    display: grid;
    justify-items: end;
    gap: var(--space-2);
    max-width: min(26rem, 100vw - 2rem);
    pointer-events: none;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    background: var(--raised);

    :global(button) {
      pointer-events: auto;
    }

    p {
      min-width: 0;
    }
  }

  .grave {
    border-color: var(--grave);
    color: var(--grave);
  }
</style>
