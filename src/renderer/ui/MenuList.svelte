<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import Keys from './Keys.svelte'
  import { grouped, type MenuItem } from './menu'

  interface Props {
    label: string
    items: MenuItem[]
    anchor: HTMLElement
    onclose: (chosen?: MenuItem) => void
  }

  const { label, items, anchor, onclose }: Props = $props()

  /** More items than this are set in columns. */
  const LONG = 14

  function onInteractOutside(event: PointerEvent): void {
    if (anchor.contains(event.target as Node)) event.preventDefault()
  }
</script>

<DropdownMenu.Root bind:open={() => true, () => onclose()}>
  <DropdownMenu.Content
    class="menu floating"
    aria-label={label}
    customAnchor={anchor}
    strategy="fixed"
    align="end"
    sideOffset={4}
    collisionPadding={8}
    preventScroll={false}
    {onInteractOutside}
    onCloseAutoFocus={(event) => event.preventDefault()}
  >
    <div class={{ columns: items.length > LONG }}>
      {#each grouped(items) as [name, members] (name)}
        <DropdownMenu.Group class="menu-group">
          {#if name}
            <DropdownMenu.GroupHeading class="menu-heading caps">{name}</DropdownMenu.GroupHeading>
          {/if}
          {#each members as item, index (index)}
            <DropdownMenu.Item
              class="menu-item"
              disabled={!!item.disabled}
              closeOnSelect={false}
              onSelect={() => onclose(item)}
            >
              <span>{item.label}</span>
              {#if item.keys}<span class="muted" aria-hidden="true"><Keys keys={item.keys} /></span>{/if}
              {#if item.disabled || item.detail}<small>{item.disabled || item.detail}</small>{/if}
            </DropdownMenu.Item>
          {/each}
        </DropdownMenu.Group>
      {/each}
    </div>
  </DropdownMenu.Content>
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
