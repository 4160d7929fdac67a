<script lang="ts">
  import { act, amend, openDialog, table } from '../state'
  import { reported } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import { list } from '../../shared/words'
  import { GAPS } from './sessions'
  import StartSessionDialog from './StartSessionDialog.svelte'

  /** The action that began a session by itself. */
  const { entry }: { entry: number } = $props()
  const away = $derived(table().cards.filter(({ presence }) => presence === 'away'))
</script>

<div class="question">
  <p>A new session. How much time passed before this?</p>
  <div class="row">
    {#each GAPS as { label, value } (value)}
      <Button small onclick={async () => reported(await amend(entry, { change: 'time', seconds: value }))}>
        {label}
      </Button>
    {/each}
    <Button small onclick={() => openDialog(StartSessionDialog, { begunBy: entry })}>Other…</Button>
  </div>
  {#if away.length > 0}
    <div class="row">
      <p>Still away, and left out: {list(away.map(({ name }) => name))}.</p>
      <Button
        small
        onclick={() => act({ type: 'presence', who: away.map(({ id }) => id), presence: 'present' })}
      >
        Bring back
      </Button>
    </div>
  {/if}
</div>

<style>
  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
    font-size: var(--text-s);
  }

  .row {
    gap: var(--space-1);
  }
</style>
