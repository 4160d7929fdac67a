<script lang="ts">
  import { tick, type Component, type Snippet } from 'svelte'
  import type { MenuItem } from './menu'
  import MenuList from './MenuList.svelte'

  interface Props {
    label: string
    icon?: Component
    iconOnly?: boolean
    small?: boolean
    variant?: 'primary' | 'plain' | 'quiet'
    /** Read only while the menu is open. */
    items: MenuItem[]
    /** What the button shows, if not the whole label. */
    children?: Snippet
  }

  const {
    label,
    icon: Icon,
    iconOnly,
    small,
    variant = iconOnly ? 'quiet' : 'plain',
    items,
    children,
  }: Props = $props()

  let anchor = $state<HTMLElement>()
  let open = $state(false)

  /** The focus goes back to the button first, so that a dialog has somewhere to return it. */
  async function onclose(chosen?: MenuItem): Promise<void> {
    open = false
    await tick()
    if (chosen || document.activeElement === document.body) anchor?.focus()
    chosen?.run()
  }
</script>

<!-- A result has a menu for each character, so a closed one is no more than this button. -->
<button
  type="button"
  class={['button', variant, { small, square: iconOnly }]}
  aria-haspopup="menu"
  aria-expanded={open}
  aria-label={iconOnly || children ? label : undefined}
  title={iconOnly ? label : undefined}
  bind:this={anchor}
  onclick={() => (open = !open)}
>
  {#if Icon}<Icon />{/if}
  {#if children}{@render children()}{:else if !iconOnly}{label}{/if}
</button>
{#if open && anchor}<MenuList {label} {items} {anchor} {onclose} />{/if}

<style>
  button:not(.square)::after {
    border: 0.25em solid transparent;
    border-top: 0.3em solid;
    border-bottom: 0;
    content: '';
  }
</style>
