<script lang="ts">
  import type { CalendarDate } from '../../shared/calendar'
  import NumberField from './NumberField.svelte'
  import Select from './Select.svelte'

  interface Props {
    date: Partial<CalendarDate>
    months: string[]
    /** The path of the date in the request. */
    field: string
    /** What an empty day means. */
    placeholder?: string
  }

  let { date = $bindable(), months, field, placeholder }: Props = $props()
  const options = $derived(months.map((label, place) => ({ label, value: place + 1 })))
</script>

<div class="date">
  <NumberField label="Day" field="{field}.day" {placeholder} bind:value={date.day} />
  <Select label="Month" field="{field}.month" {options} bind:value={date.month} />
  <NumberField label="Year" field="{field}.year" bind:value={date.year} />
</div>

<style>
  .date {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-3);
  }
</style>
