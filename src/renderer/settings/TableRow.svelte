<script lang="ts">
  import { untrack } from 'svelte'
  import type { DraftRow } from '../../shared/own-tables'
  import Button from '../ui/Button.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    row: DraftRow
    place: number
    /** The standard table's results. */
    models: DraftRow[]
    onremove: () => void
  }

  let { row = $bindable(), place, models, onremove }: Props = $props()

  let open = $state(false)
  let prompts = $state('')
  const field = $derived(`draft.rows.${place}`)
  const label = $derived(`Row ${place + 1}`)
  const options = $derived([
    { value: '', label: 'Nothing: a result of its own' },
    ...models.map(({ like, name }) => ({ value: like, label: name })),
  ])

  /** A row that has just been added may be below the fold. */
  function greet(item: HTMLElement): void {
    if (untrack(() => row.rolls === '')) item.querySelector('input')?.focus()
  }

  function toggle(): void {
    open = !open
    prompts = row.prompts.join('\n')
  }

  function setPrompts(typed = ''): void {
    prompts = typed
    row.prompts = typed.split('\n').filter((prompt) => prompt.trim() !== '')
  }
</script>

<li class={{ open }} {@attach greet}>
  <div class="line">
    <TextField
      hideLabel
      label="{label}: roll"
      placeholder="1–20"
      field="{field}.rolls"
      bind:value={row.rolls}
    />
    <TextField
      hideLabel
      label="{label}: result"
      placeholder="Result"
      field="{field}.name"
      bind:value={row.name}
    />
    <TextField
      hideLabel
      label="{label}: what happens"
      placeholder="What happens"
      field="{field}.meaning"
      bind:value={row.meaning}
    />
    <Button variant="quiet" label="{label}: more" aria-expanded={open} onclick={toggle}>
      {open ? 'Less' : 'More'}
    </Button>
  </div>
  {#if open}
    <div class="more">
      <TextField label="How to play it" rows={3} field="{field}.play" bind:value={row.play} />
      <TextField
        label="Prompts, one a line"
        rows={3}
        field="{field}.prompts"
        bind:value={() => prompts, setPrompts}
      />
      <Select
        label="Counts as"
        field="{field}.like"
        hint="That result’s veil, and any rule that follows from it, apply to this row."
        {options}
        bind:value={row.like}
      />
      <div class="remove"><Button small onclick={onremove}>Remove the row</Button></div>
    </div>
  {/if}
</li>

<style>
  .line {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr) minmax(0, 2fr) 3.75rem;
    align-items: start;
    gap: var(--space-1);
  }

  .more {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    padding: var(--space-2) 0;
  }

  .open {
    border-bottom: 1px solid var(--rule);
  }

  .remove {
    place-self: center end;
  }
</style>
