<script lang="ts">
  import X from 'lucide-static/icons/x.svg?icon'
  import { Dialog } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { enclosingDialog } from '../state/dialogs.svelte'
  import Button from './Button.svelte'
  import { leaveField } from './field'

  interface Props {
    title: string
    description?: string
    wide?: boolean
    /** It stands over the log, and leaves the cards in plain view. */
    aside?: boolean
    children: Snippet
    footer?: Snippet
    /** There is nothing to submit, so its last button only closes it. */
    done?: boolean
  }

  const { title, description, wide, aside, children, footer, done }: Props = $props()
  const dialog = enclosingDialog()
  let body = $state<HTMLElement>()

  const FIRST = 'input:not(:disabled, [type=radio]:not(:checked)), select, textarea, .primary'

  function focusFirst(event: Event): void {
    const first =
      body?.querySelector<HTMLElement>('[data-autofocus]') ?? body?.querySelector<HTMLElement>(FIRST)
    if (!first) return
    event.preventDefault()
    first.focus()
    if (first instanceof HTMLInputElement) first.select()
  }

  function close(): void {
    leaveField()
    dialog.close()
  }
</script>

<Dialog.Root bind:open={() => true, close}>
  <Dialog.Portal>
    <Dialog.Overlay class={['scrim no-print', { aside }]} />
    <Dialog.Content
      class={['dialog floating no-print', { wide, aside }]}
      preventScroll={false}
      interactOutsideBehavior="ignore"
      onOpenAutoFocus={focusFirst}
    >
      <div class="stack" bind:this={body}>
        <div class="heading">
          <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
          {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
        </div>
        {@render children()}
        {#if footer || done}<div class="row buttons dialog-foot">
            {@render footer?.()}
            {#if done}<Button variant="primary" onclick={close}>Done</Button>{/if}
          </div>{/if}
      </div>
      <Button class="dialog-close" variant="quiet" icon={X} label="Close" onclick={close} />
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global {
    .scrim {
      position: fixed;
      inset: 0;
      z-index: 10;

      &:not(.aside) {
        background: var(--scrim);
      }
    }

    .dialog {
      position: fixed;
      inset: 7vh 0 auto;
      width: min(32rem, 100vw - 2rem);
      max-height: 88vh;
      margin: auto;
      padding: var(--space-4) var(--space-5) var(--space-5);
      overflow-y: auto;
      scroll-padding-bottom: 4rem;

      &.wide {
        width: min(52rem, 100vw - 2rem);
      }

      &.aside {
        width: min(22.5rem, 100vw - 2rem);
        margin-right: var(--space-2);
      }
    }

    /* The buttons stay in view however long the dialog is. */
    .dialog-foot {
      position: sticky;
      bottom: calc(-1 * var(--space-5));
      z-index: 2;
      margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-5)) calc(-1 * var(--space-5));
      padding: var(--space-3) var(--space-5) var(--space-4);
      background: var(--panel);
    }

    .dialog-title {
      font-family: var(--font-display);
      font-size: var(--text-xl);
      line-height: 1.2;
    }

    .dialog-close {
      position: absolute;
      top: var(--space-4);
      right: var(--space-4);
    }
  }

  .heading {
    padding: 0 var(--control) var(--space-2) 0;
    border-bottom: 3px double var(--rule);
  }

  .buttons {
    justify-content: end;
  }
</style>
