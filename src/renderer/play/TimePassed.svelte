<script lang="ts">
  import { amend, openDialog } from '../state'
  import { reported } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import { GAPS } from './sessions'
  import StartSessionDialog from './StartSessionDialog.svelte'

  /** The action that began a session by itself. */
  const { entry }: { entry: number } = $props()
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
</div>

<style>
  .question {
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
    font-size: var(--text-s);
  }

  .row {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
