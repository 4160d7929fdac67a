<script lang="ts">
  import { GAUGE_KINDS } from '../../../shared/rulesets/gauges/fudge'
  import { LEVELS, traitNames } from './ladder'
  import { hasTable, table } from '../../state'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    gauge: string
    opponent: number
    offence: number | undefined
    resist: string | null
  }

  let {
    gauge = $bindable(),
    opponent = $bindable(),
    offence = $bindable(),
    resist = $bindable(),
  }: Props = $props()

  const names = $derived((hasTable() ? table().gaugeKinds : GAUGE_KINDS).map(({ name }) => name))
  const gauges = $derived([...new Set([...names, gauge])].map((name) => ({ value: name, label: name })))
  const id = $props.id()
</script>

<div class="fields">
  <Select label="Gauge" field="gauge" options={gauges} bind:value={gauge} />
  <Select label="Opponent" field="opponent" options={LEVELS} bind:value={opponent} />
  <NumberField label="Offensive factor" field="offence" bind:value={offence} />
</div>
<datalist {id}>
  {#each traitNames(hasTable() ? table().cards : []) as name (name)}<option value={name}></option>{/each}
</datalist>
<TextField
  list={id}
  label="Resisted by"
  field="resist"
  hint="A trait’s name. Left empty, it is the trait that governs the gauge."
  bind:value={() => resist ?? '', (name) => (resist = name || null)}
/>
