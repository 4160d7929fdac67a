<script lang="ts">
  import { untrack } from 'svelte'
  import { BLANK_ROW } from '../../shared/own-tables'
  import type { Refusal } from '../../shared/result'
  import { tableOf } from '../../shared/roll-tables'
  import { draftOfTable, modelsIn } from '../../shared/table-drafts'
  import { ask, askOrComplain, query, tryAct } from '../state'
  import { ownTables } from '../state/roll-tables'
  import Button from '../ui/Button.svelte'
  import { copyText } from '../ui/clipboard'
  import Field from '../ui/Field.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import TextField from '../ui/TextField.svelte'
  import TableRow from './TableRow.svelte'

  const { table }: { table: string } = $props()

  let draft = $state(untrack(() => draftOfTable(table, ownTables())))
  let pasted = $state('')
  let unread = $state<Refusal | null>(null)
  let leftOut = $state<string[]>([])
  const models = $derived(modelsIn(table))
  const command = $derived({ type: 'set-table', table, draft } as const)
  const preview = query('play.preview', () => ({ command }))

  async function read(text = ''): Promise<void> {
    pasted = text
    const result = text.trim() === '' ? null : await ask('tables.read', { table, text })
    if (text !== pasted) return
    unread = result?.ok === false ? result.refusal : null
    leftOut = result?.ok ? result.value.leftOut : []
    if (result?.ok) draft = result.value.draft
  }

  async function copyTable(): Promise<void> {
    const text = await askOrComplain('tables.text', { table, draft })
    if (text.ok) await copyText(text.value, 'Copied. Paste it into another campaign, or a sheet.')
  }
</script>

<FormDialog
  wide
  title="Roll table: {tableOf(table, {}).results}"
  description="A change holds from now on, in this campaign. What was already rolled stays as it was."
  action="Save the table"
  refusal={preview.refusal}
  submit={() => tryAct(command)}
>
  <div class="top">
    <TextField
      label="Paste a table"
      rows={2}
      placeholder="From a book, a sheet or another campaign. It replaces the rows below."
      hint={leftOut.length > 0 ? `Taken for a heading: ${leftOut.join(' / ')}` : undefined}
      refusal={unread}
      bind:value={() => pasted, read}
    />
    <TextField label="Dice" field="draft.dice" bind:value={draft.dice} />
  </div>
  <Field group label="Rows" field="draft.rolls">
    <ol>
      {#each draft.rows as row, place (row)}
        <TableRow
          bind:row={() => row, (changed) => (draft.rows[place] = changed)}
          {place}
          {models}
          onremove={() => draft.rows.splice(place, 1)}
        />
      {/each}
    </ol>
  </Field>
  {#snippet extra()}
    <Button onclick={() => draft.rows.push({ ...BLANK_ROW })}>Add a row</Button>
    <Button onclick={copyTable}>Copy</Button>
    <Button onclick={() => (draft = draftOfTable(table, {}))}>Back to standard</Button>
  {/snippet}
</FormDialog>

<style>
  .top {
    display: grid;
    grid-template-columns: 1fr 8rem;
    gap: var(--space-3);
  }

  ol {
    display: grid;
    gap: var(--space-1);
    max-height: max(8rem, 100vh - 25rem);
    margin: 0;
    padding: 2px;
    overflow-y: auto;
    list-style: none;
  }
</style>
