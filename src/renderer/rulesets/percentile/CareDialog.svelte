<script lang="ts">
  import { untrack } from 'svelte'
  import { inStory } from '../../../shared/party'
  import {
    SETTING_NAMES,
    SETTINGS,
    USUAL_QUALITY,
    type CareSetting,
  } from '../../../shared/rulesets/percentile/care'
  import type { Patient } from '../../../shared/rulesets/percentile/commands'
  import { nameOf, openDialog } from '../../state'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import { isReachable, reachableAmong, table } from './cards'

  const { who: given }: { who: string[] } = $props()

  const OPTIONS = SETTINGS.map((value) => ({ value, label: SETTING_NAMES[value] }))

  let who = $state(untrack(() => reachableAmong(given)))
  let months = $state<number | undefined>(1)
  let untilCured = $state(false)
  const settings = $state<Record<string, CareSetting>>({})
  const chances = $state<Record<string, number | undefined>>({})
  const patients = $derived(
    who.map((id) => ({ who: id, setting: settings[id] ?? 'private', chance: chances[id] })),
  )
</script>

<CommandDialog
  title="Months of care"
  description="The clock moves on 30 days a month, for everyone."
  action="Begin care"
  command={{
    type: 'percentile/care',
    months: untilCured ? 'cured' : (months ?? NaN),
    patients: patients as Patient[],
  }}
  ondone={({ id }) => openDialog(import('./ReportDialog.svelte'), { entry: id })}
>
  <div class="pair">
    <NumberField label="Months" field="months" disabled={untilCured} bind:value={months} />
    <Checkbox label="Until cured" bind:value={untilCured} />
  </div>
  <CharacterPicker
    label="Patients"
    cards={table().cards.filter(inStory).filter(isReachable)}
    bind:value={who}
  />
  {#each patients as { who: id, setting }, place (id)}
    <div class="pair">
      <Select
        label="Setting for {nameOf(id)}"
        options={OPTIONS}
        bind:value={() => setting, (chosen) => (settings[id] = chosen)}
      />
      {#if setting !== 'private'}
        <NumberField
          label={setting === 'analysis' ? 'Analyst’s skill' : 'Quality'}
          field="patients.{place}.chance"
          placeholder={setting === 'analysis' ? undefined : `${USUAL_QUALITY}`}
          bind:value={chances[id]}
        />
      {/if}
    </div>
  {/each}
</CommandDialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }
</style>
