<script lang="ts">
  import { clockAt, dateAt, monthNames, type CalendarDate } from '../../shared/calendar'
  import { dateFrom } from '../../shared/calendar-form'
  import { attempt, refuse } from '../../shared/result'
  import { DAY, dayOf, HOUR, MINUTE } from '../../shared/time'
  import { openDialog, table } from '../state'
  import { momentOf } from '../state/calendar'
  import Button from '../ui/Button.svelte'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import DateFields from '../ui/DateFields.svelte'
  import DurationField from '../ui/DurationField.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'
  import { recovering } from './recovering'

  const { close }: { close: () => void } = $props()
  const { clock, calendar, nextEnding } = $derived(table())

  let way = $state<'amount' | 'until' | 'ending'>('amount')
  let amount = $state<number | undefined>(HOUR)
  let time = $state('08:00')
  let day = $state<number>()
  let on = $state<Partial<CalendarDate>>(thisMonth())
  let ending = $state(0)

  function changeCalendar(): void {
    close()
    void openDialog(import('../settings/CalendarDialog.svelte'), {})
  }

  function thisMonth(): Partial<CalendarDate> {
    const { year, month } = calendar ? dateAt(calendar, clock) : { year: 1, month: 1 }
    return { year, month }
  }

  const endings = $derived([
    ...(nextEnding ? [{ label: nextEnding.text, seconds: nextEnding.seconds }] : []),
    ...recovering().map(({ name, recoversAt }) => ({
      label: `${name} recovers`,
      seconds: recoversAt - clock,
    })),
  ])

  /** With no day, the next time that the clock shows this. */
  const until = $derived(
    attempt(() => {
      const [hours = NaN, minutes = NaN] = time.split(':').map(Number)
      if (Number.isNaN(minutes)) refuse('no-time', 'Give a time of day.', 'time')
      const open = (calendar ? on.day : day) === undefined
      const midnight =
        calendar && !open ? clockAt(calendar, dateFrom(calendar, on)) : ((day ?? dayOf(clock)) - 1) * DAY
      const seconds = midnight + hours * HOUR + minutes * MINUTE - clock
      if (seconds < 0 && !open) refuse('past', `That is before now, ${momentOf(clock)}.`, 'date.day')
      return open && seconds <= 0 ? seconds + DAY : seconds
    }),
  )
  const problem = $derived(way === 'until' && !until.ok ? until.refusal : undefined)
  const seconds = $derived(
    { amount, until: until.ok ? until.value : undefined, ending: endings[ending]?.seconds }[way],
  )
</script>

<CommandDialog
  title="Let time pass"
  description="It is {momentOf(clock)}."
  action="Advance"
  command={seconds === undefined ? null : { type: 'advance', seconds }}
  {problem}
>
  {#snippet extra()}<Button variant="quiet" onclick={changeCalendar}>Calendar…</Button>{/snippet}
  <Segmented
    label="How far"
    hideLabel
    bind:value={way}
    options={[
      { value: 'amount', label: 'An amount' },
      { value: 'until', label: 'A later time' },
      { value: 'ending', label: 'Until something ends', disabled: !nextEnding && 'Nothing is running out.' },
    ]}
  />
  {#if way === 'amount'}
    <DurationField label="Time that passes" field="seconds" autofocus bind:value={amount} />
  {:else if way === 'until'}
    <div class="fields">
      <TextField label="Time" field="time" type="time" bind:value={time} />
      {#if !calendar}<NumberField
          label="Day"
          field="date.day"
          placeholder="The next such time"
          bind:value={day}
        />{/if}
    </div>
    {#if calendar}<DateFields
        field="date"
        months={monthNames(calendar)}
        placeholder="The next such time"
        bind:date={on}
      />{/if}
  {:else}
    <Select
      label="Until"
      options={endings.map(({ label }, value) => ({ label, value }))}
      bind:value={ending}
    />
  {/if}
</CommandDialog>
