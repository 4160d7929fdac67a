<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import { DropdownMenu } from 'bits-ui'
  import { tick } from 'svelte'
  import Keys from './Keys.svelte'
  import { grouped, type MenuItem } from './menu'

  interface Props {
    label: string
    icon?: LucideIcon
    iconOnly?: boolean
    small?: boolean
    variant?: 'primary' | 'plain' | 'quiet'
    /** Read only while the menu is open. */
    items: MenuItem[]
  }

  const {
    label,
    icon: Icon,
    iconOnly,
    small,
    variant = iconOnly ? 'quiet' : 'plain',
    items,
  }: Props = $props()

  /** More items than this are set in columns. */
  const LONG = 14
  let trigger = $state<HTMLElement | null>(null)
  let open = $state(false)

  /** The focus goes back to the button first, so that a dialog has somewhere to return it. */
  async function choose(item: MenuItem): Promise<void> {
    open = false
    await tick()
    trigger?.focus()
    item.run()
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger
    bind:ref={trigger}
    class={['button', variant, { small, square: iconOnly }]}
    aria-label={iconOnly ? label : undefined}
    title={iconOnly ? label : undefined}
  >
    {#if Icon}<Icon aria-hidden="true" />{/if}
    {#if !iconOnly}{label}<ChevronDown aria-hidden="true" />{/if}
  </DropdownMenu.Trigger>
  {#if open}
    <DropdownMenu.Content
      class="menu floating"
      aria-label={label}
      strategy="fixed"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      <div class={{ columns: items.length > LONG }}>
        {#each grouped(items) as [name, members] (name)}
          <DropdownMenu.Group class="menu-group">
            {#if name}<DropdownMenu.GroupHeading class="menu-heading caps">
                {name}
              </DropdownMenu.GroupHeading>{/if}
            {#each members as item, index (index)}
              <DropdownMenu.Item class="menu-item" disabled={!!item.disabled} onSelect={() => choose(item)}>
                <span>{item.label}</span>
                {#if item.keys}<span class="muted" aria-hidden="true"><Keys keys={item.keys} /></span>{/if}
                {#if item.disabled || item.detail}<small>{item.disabled || item.detail}</small>{/if}
              </DropdownMenu.Item>
            {/each}
          </DropdownMenu.Group>
        {/each}
      </div>
    </DropdownMenu.Content>
  {/if}
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      min-width: 12rem;
      max-width: min(30rem, 100vw - 1rem);
      max-height: var(--bits-floating-available-height);
      padding: var(--space-1);
      overflow-y: auto;
      color: var(--ink);
      font-family: var(--font-ui);
      font-size: var(--text-m);
    }

    .menu-group {
      padding-block: 0.125rem;
      break-inside: avoid;
    }

    .menu-heading {
      margin: 0 var(--space-2) 0.125rem;
      border-bottom: 1px solid var(--rule);
      color: var(--accent);
    }

    .menu-item {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0 var(--space-3);
      padding: 0.125rem var(--space-2);
      border-radius: var(--radius);
      outline-offset: -2px;
      cursor: pointer;

      &[data-highlighted] {
        background: var(--accent-wash);
      }

      &[data-disabled] {
        color: var(--ink-faint);
        cursor: not-allowed;
      }
    }
  }

  .columns {
    width: 28rem;
    max-width: 100%;
    columns: 2;
  }

  small {
    grid-column: 1 / -1;
    color: var(--ink-faint);
    font-size: var(--text-s);
  }
</style>
