<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import { tick, untrack } from 'svelte'
  import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
  import Button from '../../ui/Button.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { table } from './bearers'
  import { levelsAround, traitNames } from './ladder'

  const { card }: { card: GaugesCard } = $props()
  const id = $props.id()

  const rows = $state(
    untrack(() => (card.traits.length > 0 ? structuredClone(card.traits) : [{ name: '', level: 0 }])),
  )
  const traits = $derived(rows.filter(({ name }) => name.trim()))
  let list = $state<HTMLElement>()

  async function add(): Promise<void> {
    rows.push({ name: '', level: 0 })
    await tick()
    list?.querySelector<HTMLElement>('.trait:last-child input')?.focus()
  }
</script>

<CommandDialog
  title="{card.name}’s traits"
  description="Changing a governing trait resizes its gauge and keeps the marks."
  action="Save"
  command={{ type: 'edit', who: card.id, changes: { traits } }}
>
  <datalist {id}>
    {#each traitNames(table().cards) as name (name)}<option value={name}></option>{/each}
  </datalist>
  <div class="stack traits" bind:this={list}>
    {#each rows as row, place (row)}
      <div class="trait">
        <TextField
          label="Trait {place + 1}"
          hideLabel
          field="changes.traits.{traits.indexOf(row)}"
          placeholder="Willpower, Courage, Faith…"
          list={id}
          bind:value={row.name}
        />
        <Select
          label="Level of {row.name || `trait ${place + 1}`}"
          hideLabel
          options={levelsAround(row.level)}
          data-autofocus={row.name ? true : undefined}
          bind:value={row.level}
        />
        <Button
          variant="quiet"
          icon={X}
          label="Remove {row.name || `trait ${place + 1}`}"
          onclick={() => rows.splice(place, 1)}
        />
      </div>
    {/each}
  </div>
  <div><Button small icon={Plus} onclick={add}>Add a trait</Button></div>
</CommandDialog>

<style>
  .traits {
    gap: var(--space-2);
  }

  .trait {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9rem auto;
    align-items: start;
    gap: var(--space-2);
  }
</style>
