<script lang="ts">
  import NotebookPen from 'lucide-static/icons/notebook-pen.svg?icon'
  import { makeDates } from '../../shared/archive'
  import Pager from '../ui/Pager.svelte'

  import EntryTools from '../play/EntryTools.svelte'
  import { openDialog } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Entry from '../ui/Entry.svelte'
  import Filters from './Filters.svelte'
  import { finding, PAGE } from './finding.svelte'
  import NoteDialog from './NoteDialog.svelte'
  import { EVERYTHING, place, type Filter } from './place.svelte'

  const reading = place()
  /** For each page turned, the last entry on it. */
  let turned = $state.raw<number[]>([])
  let top: HTMLElement
  const found = finding(() => ({ ...reading.filter, before: turned.at(-1) }))
  const entries = $derived(found.entries ?? [])

  function narrow(filter: Filter): void {
    reading.filter = filter
    turned = []
  }

  function turn(offset: number): void {
    const last = entries.at(-1)?.id
    if (offset < turned.length * PAGE) turned = turned.slice(0, -1)
    else if (last !== undefined && last !== turned.at(-1)) turned = [...turned, last]
    top.scrollIntoView({ block: 'nearest' })
  }
</script>

<div class="chronicle stack">
  <div bind:this={top}>
    <Filters bind:filter={() => reading.filter, narrow} refusal={found.refusal} />
    <div class="progress">
      {#if found.progress !== null}<progress aria-label="Searching" value={found.progress}></progress>{/if}
    </div>
  </div>
  <ol aria-label="History">
    {#each entries as entry, index (entry.id)}
      <li>
        {#if entry.session !== entries[index - 1]?.session}
          <h2>Session {entry.session} <span class="muted">{makeDates(entry.at)}</span></h2>
        {/if}
        <Entry {entry}>
          {#snippet tools()}
            <EntryTools {entry} />
            <Button
              variant="quiet"
              small
              icon={NotebookPen}
              label="{entry.notes ? 'Edit the' : 'Add a'} note: {entry.title}"
              onclick={() => openDialog(NoteDialog, { entry })}
            />
          {/snippet}
        </Entry>
      </li>
    {/each}
  </ol>
  <div role="status">
    {#if found.entries?.length === 0 && found.progress === null}
      <Empty title="Nothing found">
        <Button onclick={() => narrow(EVERYTHING)}>Show everything</Button>
      </Empty>
    {/if}
  </div>
  <Pager latestFirst size={PAGE} more={found.more} bind:offset={() => turned.length * PAGE, turn} />
</div>

<style>
  .chronicle {
    max-width: 52rem;
    gap: 0;
  }

  .progress {
    display: flex;
    height: 0.5rem;
    margin-top: var(--space-1);
  }

  progress {
    flex: 1;
    height: 100%;
    accent-color: var(--accent);
  }

  ol {
    margin: 0 0 var(--space-3);
    padding: 0;
    list-style: none;
  }

  li {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--rule);
  }

  h2 {
    margin: var(--space-2) 0;
    font-size: var(--text-l);

    span {
      margin-left: var(--space-2);
      font: var(--text-s) var(--font-ui);
    }
  }
</style>
