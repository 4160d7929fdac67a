<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import { act, openDialog } from '../../state'
  import { table } from './bearers'
  import Button from '../../ui/Button.svelte'
  import KindDialog from './KindDialog.svelte'
</script>

<div class="stack">
  <ul>
    {#each table().gaugeKinds as kind (kind.id)}
      <li>
        <bdi class="name">{kind.name}</bdi>
        <span class="levels">{[...kind.levels.map(({ name }) => name), kind.final].join(' · ')}</span>
        {#if kind.custom}
          <Button small label="Edit {kind.name}" onclick={() => openDialog(KindDialog, { kind })}>
            Edit
          </Button>
          <Button
            small
            variant="quiet"
            label="Remove {kind.name}"
            title="Takes it from everyone. Its history is kept, and undo brings it back."
            onclick={() => act({ type: 'remove-gauge-kind', kind: kind.id })}
          >
            Remove
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
  <div><Button icon={Plus} onclick={() => openDialog(KindDialog, {})}>Define a gauge…</Button></div>
</div>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--rule);
  }

  .name {
    flex: 0 0 6.5rem;
    min-width: 0;
    font-weight: 700;
  }

  .levels {
    flex: 1;
    min-width: 0;
    color: var(--ink-soft);
    font-family: var(--font-book);
  }
</style>
