<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import Pager from '../ui/Pager.svelte'
  import SessionDialog from '../play/SessionDialog.svelte'
  import { preview } from '../print/actions'
  import { openDialog, query, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import TextField from '../ui/TextField.svelte'
  import { readHistory } from './place.svelte'

  const PAGE = 20

  let text = $state('')
  let offset = $state(0)
  let top = $state<HTMLElement>()
  const sessions = query('history.sessions', () => ({ text, offset, limit: PAGE + 1 }))

  function turn(to: number): void {
    offset = to
    top?.scrollIntoView({ block: 'nearest' })
  }
</script>

{#if table().session.number === 0}
  <Empty title="No sessions yet">The first begins when you start it, or with the first roll.</Empty>
{:else}
  <div class="stack">
    <div class="search" bind:this={top}>
      <TextField
        type="search"
        label="Search titles and notes"
        refusal={sessions.refusal}
        field="text"
        bind:value={text}
        oninput={() => (offset = 0)}
      />
    </div>
    <ol aria-label="Sessions">
      {#each sessions.value?.slice(0, PAGE) ?? [] as session (session.number)}
        {const { number, title, notes, realDates, gameDates } = $derived(session)}
        <li>
          <div class="words">
            <h2>Session {number}{title && `: ${title}`}</h2>
            <p class="muted">{realDates} · {gameDates}</p>
            {#if notes}<p class="prose">{notes}</p>{/if}
          </div>
          <div class="row">
            <Button
              small
              icon={Printer}
              label="Summary of session {number}"
              onclick={() => preview({ of: 'session', number })}
            >
              Summary
            </Button>
            <Button
              small
              label="History of session {number}"
              onclick={() => readHistory({ session: number })}
            >
              History
            </Button>
            <Button
              small
              icon={Pencil}
              label="Edit session {number}"
              onclick={() => openDialog(SessionDialog, { session })}
            >
              Edit
            </Button>
          </div>
        </li>
      {/each}
    </ol>
    {#if sessions.value?.length === 0}<Empty title="Nothing found">No session has those words.</Empty>{/if}
    <Pager
      latestFirst
      size={PAGE}
      more={(sessions.value?.length ?? 0) > PAGE}
      bind:offset={() => offset, turn}
    />
  </div>
{/if}

<style>
  .search {
    max-width: 24rem;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2) var(--space-5);
    padding: var(--space-3) 0;
    border-top: 1px solid var(--rule);
  }

  .words {
    flex: 1 1 24rem;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-l);
  }

  .prose {
    margin-top: var(--space-1);
    white-space: pre-line;
  }
</style>
