<script lang="ts">
  import { makeDay, REAL_MONTHS } from '../../shared/calendar'
  import { calendarFrom, monthsIn, weekdaysIn, type CalendarForm } from '../../shared/calendar-form'
  import { attempt } from '../../shared/result'
  import DateFields from '../ui/DateFields.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'

  const KINDS = [
    { value: 'none', label: 'Count the days' },
    { value: 'real', label: 'Real dates' },
    { value: 'own', label: 'My own calendar' },
  ] as const

  let { form = $bindable(), clock }: { form: CalendarForm; clock: number } = $props()
  const own = $derived(form.kind === 'own')
  const months = $derived(own ? monthsIn(form.months).map(({ name }) => name) : REAL_MONTHS)
  const weekdays = $derived(weekdaysIn(form.weekdays).map((label, value) => ({ label, value })))
  const made = $derived(attempt(() => calendarFrom(form, clock)))
</script>

<Segmented label="Dates" options={KINDS} bind:value={form.kind} />
{#if own}
  <TextField
    label="Months"
    field="months"
    rows={4}
    hint="One to a line, with its days: “Frostwane 30”. A month of one day is a feast."
    bind:value={form.months}
  />
  <TextField
    label="Weekdays"
    field="weekdays"
    hint="With commas between, or none."
    bind:value={form.weekdays}
  />
{/if}
{#if form.kind !== 'none'}
  <h3>Today in the story</h3>
  <DateFields field="start" {months} bind:date={form.today} />
{/if}
{#if own}
  <div class="fields">
    {#if weekdays.length > 0}<Select label="Weekday" options={weekdays} bind:value={form.weekday} />{/if}
    <TextField label="Era" field="era" hint="Follows the year, if you like." bind:value={form.era} />
  </div>
{/if}
{#if form.kind !== 'none'}<p class="muted" aria-live="polite">
    {made.ok ? `It is ${makeDay(clock, made.value)}.` : ''}
  </p>{/if}
