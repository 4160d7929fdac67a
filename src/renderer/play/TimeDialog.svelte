<script lang="ts">
  import { DAY, dayOf, HOUR, makeClock, MINUTE } from '../../shared/time'
  import { table } from '../state'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import DurationField from '../ui/DurationField.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'

  const { clock, nextEnding } = $derived(table())

  let way = $state<'amount' | 'until' | 'ending'>('amount')
  let amount = $state<number | undefined>(HOUR)
  let day = $state<number>()
  let time = $state('08:00')

  /** With no day, the next time that the clock shows this. */
  const until = $derived.by(() => {
    const [hours = NaN, minutes = NaN] = time.split(':').map(Number)
    const seconds = ((day ?? dayOf(clock)) - 1) * DAY + hours * HOUR + minutes * MINUTE - clock
    return day === undefined && seconds <= 0 ? seconds + DAY : seconds
  })
  const seconds = $derived({ amount, until, ending: nextEnding?.seconds }[way])
</script>

<CommandDialog
  title="Let time pass"
  description="It is {makeClock(clock)}."
  action="Advance"
  command={seconds === undefined ? null : { type: 'advance', seconds }}
>
  <Segmented
    label="How far"
    hideLabel
    bind:value={way}
    options={[
      { value: 'amount', label: 'An amount' },
      { value: 'until', label: 'A later time' },
      {
        value: 'ending',
        label: 'Until the next thing ends',
        disabled: !nextEnding && 'Nothing is running out.',
      },
    ]}
  />
  {#if way === 'amount'}
    <DurationField label="Time that passes" field="seconds" autofocus bind:value={amount} />
  {:else if way === 'until'}
    <div class="fields">
      <TextField label="Time" type="time" bind:value={time} />
      <NumberField label="Day" field="seconds" placeholder="The next such time" bind:value={day} />
    </div>
  {:else if nextEnding}
    <p>{nextEnding.text}.</p>
  {/if}
</CommandDialog>
