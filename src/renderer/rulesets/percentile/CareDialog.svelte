<script lang="ts">
  import { untrack } from 'svelte'
  import { inStory } from '../../../shared/party'
  import {
    MOST_MONTHS,
    SETTING_NAMES,
    SETTINGS,
    USUAL_QUALITY,
    type CareSetting,
  } from '../../../shared/rulesets/percentile/care'
  import type { Patient } from '../../../shared/rulesets/percentile/commands'
  import type { PercentileCard } from '../../../shared/rulesets/percentile/views'
  import { openDialog } from '../../state'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import { isReachable, table } from './cards'

  const { who: given }: { who: string[] } = $props()

  const OPTIONS = [
    { value: null, label: 'Not in care' },
    ...SETTINGS.map((value) => ({ value, label: SETTING_NAMES[value] })),
  ]

  interface Row {
    card: PercentileCard
    setting: CareSetting | null
    chance?: number
  }

  const rows = $state(
    untrack(() =>
      table()
        .cards.filter(inStory)
        .filter(isReachable)
        .map((card): Row => ({ card, setting: given.includes(card.id) ? 'private' : null })),
    ),
  )
  let months = $state<number | undefined>(1)
  let untilCured = $state(false)
  const patients = $derived(
    rows.flatMap(({ card, setting, chance }) =>
      setting ? { who: card.id, setting, ...(setting !== 'private' && { chance }) } : [],
    ),
  )

  function standingOf({ percentile }: PercentileCard): string {
    const insane = percentile?.madnesses.some(({ kind }) => kind === 'indefinite')
    return `Sanity ${percentile?.sanity}${insane ? ', indefinitely insane' : ''}`
  }
</script>

<CommandDialog
  wide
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
  <div class="months">
    <NumberField
      label="Months"
      field="months"
      disabled={untilCured}
      placeholder={untilCured ? `Up to ${MOST_MONTHS}` : undefined}
      bind:value={() => (untilCured ? undefined : months), (typed) => (months = typed)}
    />
    <Checkbox label="Until cured" bind:value={untilCured} />
  </div>
  {#each rows as row (row.card.id)}
    {const { id, name } = $derived(row.card)}
    {const analysis = $derived(row.setting === 'analysis')}
    <div class="patient">
      <p><b><bdi>{name}</bdi></b> <small class="muted">{standingOf(row.card)}</small></p>
      <Select label="Setting for {name}" hideLabel options={OPTIONS} bind:value={row.setting} />
      {#if analysis || row.setting === 'institution'}
        <NumberField
          label={analysis ? `Skill of ${name}’s analyst` : `Quality of ${name}’s institution`}
          hideLabel
          field="patients.{patients.findIndex(({ who }) => who === id)}.chance"
          placeholder={analysis ? 'Analyst’s skill' : `Quality: ${USUAL_QUALITY}`}
          bind:value={row.chance}
        />
      {/if}
    </div>
  {/each}
</CommandDialog>

<style>
  .months,
  .patient {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-2);
  }

  .months {
    align-items: end;
  }

  p {
    display: grid;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
