<script lang="ts">
  import type { PreviewCellsProps } from '../../exchange/import-ui'
  import NumberField from '../../ui/NumberField.svelte'

  const { character, field, onchange }: PreviewCellsProps = $props()
  const { name, level, wisdom, drain, damage, sanity, healRanks, healBonus } = $derived(character)
</script>

<td>{level}</td>
<td>
  {wisdom}
  {#if drain}<small class="muted">{drain} drain</small>{/if}
  {#if damage}<small class="muted">{damage} damage</small>{/if}
</td>
<td class={{ muted: sanity === undefined }}>{sanity ?? (wisdom ? 'full' : 'none')}</td>
<td>{healRanks}</td>
<td class="bonus">
  <NumberField
    label="Heal bonus of {name}"
    hideLabel
    field="{field}.healBonus"
    bind:value={() => healBonus, (healBonus) => onchange({ healBonus })}
  />
</td>

<style>
  .bonus {
    width: 6rem;
  }

  small {
    white-space: nowrap;
  }
</style>
