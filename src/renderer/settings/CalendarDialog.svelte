<script lang="ts">
  import { untrack } from 'svelte'
  import { calendarFrom, formOf } from '../../shared/calendar-form'
  import { attempt, type Result } from '../../shared/result'
  import { ask, table } from '../state'
  import { query } from '../state/query.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import CalendarFields from './CalendarFields.svelte'

  let form = $state(formOf(table().calendar, table().clock))
  const made = $derived(attempt(() => calendarFrom(form, table().clock)))
  const written = query('notes.ownCalendar', () => ({}))

  $effect(() => {
    const calendar = form.kind === 'own' && written.value
    untrack(() => {
      if (calendar && !form.months) Object.assign(form, formOf(calendar, table().clock))
    })
  })

  const submit = async (): Promise<Result<unknown>> =>
    made.ok ? ask('play.annotate', { about: 'campaign', calendar: made.value }) : made
</script>

<FormDialog
  title="Calendar"
  description="It names the days, past ones too. No time passes."
  action="Save"
  {submit}
>
  <CalendarFields bind:form clock={table().clock} />
</FormDialog>
