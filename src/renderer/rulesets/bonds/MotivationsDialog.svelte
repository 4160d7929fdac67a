<script lang="ts">
  import { untrack } from 'svelte'
  import { AGENT_LIMITS, type Motivation } from '../../../shared/rulesets/bonds/commands'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { cardOf } from './cards'

  const { who }: { who: string } = $props()

  const USUAL = 5
  const card = untrack(() => cardOf(who))
  const had = card?.agent?.motivations ?? []
  const length = Math.min(AGENT_LIMITS.motivations, Math.max(USUAL, had.length + 2))
  const rows = $state(Array.from({ length }, (_, place): Motivation => ({ text: '', ...had[place] })))
  const motivations = $derived(rows.filter(({ text }) => text.trim()))
</script>

<CommandDialog
  title="{card?.name}’s motivations"
  description="What they live for. Playing to one restores 1 Willpower, and a new disorder may strike one out."
  action="Save"
  command={{ type: 'bonds/motivations', who, motivations: $state.snapshot(motivations) }}
>
  {#each rows as row, place (row)}
    <div>
      <TextField
        label="Motivation {place + 1}"
        hideLabel
        field="motivations.{motivations.indexOf(row)}"
        bind:value={row.text}
      />
      <Checkbox label="Struck out" bind:value={row.struck} />
    </div>
  {/each}
</CommandDialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>
