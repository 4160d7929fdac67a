<script lang="ts">
  import { DAY, HOUR, MINUTE, ROUND } from '../../shared/time'
  import { table } from '../state/table.svelte'
  import type { FieldProps } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'
  import NumberField from './NumberField.svelte'
  import Select from './Select.svelte'

  /** `unit` is the one shown while the field is empty, in seconds. */
  type Props = FieldProps<number | undefined> & { unit?: number; autofocus?: boolean }
  let { value = $bindable(), unit: usual = HOUR, autofocus, onsave, ...labels }: Props = $props()

  const SIZES = {
    rounds: ROUND,
    minutes: MINUTE,
    hours: HOUR,
    days: DAY,
    months: table().rules.daysPerMonth * DAY,
  }
  // A house rule can make a month as short as a day.
  const units = Object.entries(SIZES)
    .filter(([label, size]) => label !== 'months' || size > DAY)
    .map(([label, size]) => ({ label, value: size }))
  const largestWhole = (seconds: number): number =>
    units.findLast((unit) => seconds % unit.value === 0)?.value ?? ROUND

  /** What the GM last entered. It gives way when the value or the usual unit is changed from outside. */
  let entered = $derived<{ amount?: number; unit: number }>({ unit: usual })
  const saving = new Saving<number | undefined>(() => onsave)

  const secondsIn = ({ amount, unit }: typeof entered): number | undefined =>
    amount === undefined ? undefined : Math.round(amount * unit)

  const shown = $derived.by(() => {
    if (Object.is(secondsIn(entered), value)) return entered
    const unit = value ? largestWhole(value) : entered.unit
    return { amount: value && Number((value / unit).toFixed(2)), unit }
  })

  function enter(change: Partial<typeof entered>): void {
    entered = { ...shown, ...change }
    value = secondsIn(entered)
  }

  async function leave(): Promise<void> {
    await saving.save(value)
  }
</script>

<Field {...labels} problem={saving.problem} group>
  {#snippet children({ id: _id, ...control })}
    <div class="parts">
      <NumberField
        label="Amount"
        hideLabel
        data-autofocus={autofocus ? '' : undefined}
        bind:value={() => shown.amount, (amount) => enter({ amount })}
        onsave={leave}
        {...control}
      />
      <Select
        label="Unit"
        hideLabel
        options={units}
        bind:value={() => shown.unit, (unit) => enter({ unit })}
        onsave={leave}
      />
    </div>
  {/snippet}
</Field>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(3rem, 6rem) minmax(5rem, 8rem);
    gap: var(--space-2);
  }
</style>
