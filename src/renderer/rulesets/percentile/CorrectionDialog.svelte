<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandOf } from '../../../shared/commands'
  import { nameOf } from '../../state'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { cardOf, table } from './cards'

  const { who }: { who: string } = $props()

  const psyche = untrack(() => cardOf(who)?.percentile)
  const SCORES = [
    ['pow', 'POW', psyche?.pow],
    ['int', 'INT', psyche?.int],
    ['sanity', 'Current Sanity', psyche?.sanity],
    ['mythos', 'Mythos', psyche?.mythos],
    ['tally', 'The day’s tally', psyche?.tally?.points],
  ] as const

  const right = $state<Omit<CommandOf<'percentile/correct'>, 'type' | 'who'>>({})
  const anything = $derived(Object.values(right).some((value) => value !== undefined))
  const usedTo = $derived(right.usedTo ?? psyche?.usedTo ?? [])
</script>

<CommandDialog
  title="Correct a mistake for {nameOf(who)}"
  description="This is not a loss or a gain. Fill in only what is wrong."
  action="Correct"
  command={anything ? { type: 'percentile/correct', who, ...right } : null}
>
  <div class="fields">
    {#each SCORES as [key, label, now] (key)}
      <NumberField
        {label}
        field={key}
        hint={now === undefined ? undefined : `Now ${now}.`}
        bind:value={right[key]}
      />
    {/each}
    {#each usedTo as { creature, points }, place (place)}
      <NumberField
        label="Lost to {creature}"
        field="usedTo.{place}"
        bind:value={
          () => points, (typed) => (right.usedTo = usedTo.with(place, { creature, points: typed ?? 0 }))
        }
      />
    {/each}
  </div>
  <Checkbox
    label="The Mythos has driven them insane before"
    bind:value={() => right.initiated ?? psyche?.initiated, (is) => (right.initiated = is)}
  />
  {#if table().rules['percentile/hardening']}
    <Checkbox
      label="Hardened"
      bind:value={() => right.hardened ?? psyche?.hardened, (is) => (right.hardened = is)}
    />
  {/if}
</CommandDialog>
