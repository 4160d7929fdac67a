<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import type { Option } from './field'

  interface Props {
    label: string
    tabs: readonly Option<Value>[]
    value: Value
    /** The content of the tab that is chosen. */
    children: Snippet
  }

  let { label, tabs, value = $bindable(), children }: Props = $props()
</script>

<Tabs.Root class="tabs stack" bind:value={() => value, (next) => (value = next as Value)}>
  <Tabs.List class="tab-list no-print" aria-label={label}>
    {#each tabs as tab (tab.value)}
      <Tabs.Trigger class="tab caps" value={tab.value}>{tab.label}</Tabs.Trigger>
    {/each}
  </Tabs.List>
  {#each tabs as tab (tab.value)}
    <Tabs.Content class="tab-panel" value={tab.value}>
      {#if tab.value === value}{@render children()}{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>

<style>
  :global {
    .tab-list {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-4);
      border-bottom: 1px solid var(--rule);
    }

    .tab.tab {
      margin-bottom: -1px;
      padding: var(--space-1) 0;
      border: 0;
      border-bottom: 2px solid transparent;
      background: none;
      font-size: var(--text-m);
      cursor: pointer;

      &:hover {
        color: var(--ink);
      }

      &[data-state='active'] {
        border-color: var(--accent);
        color: var(--accent);
      }
    }
  }
</style>
