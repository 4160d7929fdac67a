<script lang="ts">
  import NotebookPen from 'lucide-static/icons/notebook-pen.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import type { SessionView } from '../../shared/views'
  import { preview } from '../print/actions'
  import { act, openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import SessionDialog from './SessionDialog.svelte'
  import { isRunning } from './sessions'
  import StartSessionDialog from './StartSessionDialog.svelte'

  const { session }: { session: SessionView } = $props()

  const MINUTE_MS = 60_000
  let now = $state(Date.now())
  const running = $derived(isRunning(session, now))

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), MINUTE_MS)
    return () => clearInterval(timer)
  })
</script>

<header>
  <h2 title={session.title}>
    {#if session.number === 0}
      Prologue
    {:else}
      {running ? 'Session' : 'After session'}
      <span>{session.number}</span>
      {#if running}<i>{session.title}</i>{/if}
    {/if}
  </h2>
  {#if table().round > 0}
    <b role="status" title="The count ends when more than a few rounds pass at once">Round {table().round}</b>
  {/if}
  {#if session.number > 0}
    <Button
      small
      variant="quiet"
      icon={NotebookPen}
      label="Session title and notes"
      onclick={() => openDialog(SessionDialog, {})}
    />
  {/if}
  {#if session.number > 0 && !running}
    <Button
      small
      variant="quiet"
      icon={Printer}
      label="Session summary"
      onclick={() => preview({ of: 'session', number: session.number, players: false })}
    />
  {/if}
  <Button small onclick={() => (running ? act({ type: 'end-session' }) : openDialog(StartSessionDialog, {}))}>
    {running ? 'End session' : 'Start session'}
  </Button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.375rem var(--space-2) 0.375rem var(--space-3);
    border-bottom: 1px solid var(--rule);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: var(--text-l);
    line-height: 1.5rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
    white-space: nowrap;
  }

  span,
  i {
    font-family: var(--font-book);
  }

  i {
    margin-left: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-m);
  }
</style>
