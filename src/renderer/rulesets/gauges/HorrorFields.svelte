<script lang="ts">
  import { GAUGE_KINDS } from '../../../shared/rulesets/gauges/fudge'
  import type { FudgeHorror } from '../../../shared/rulesets/gauges/horrors'
  import { hasTable } from '../../state'
  import { table } from './bearers'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { levelsAround, traitNames } from './ladder'

  /** The offence is undefined while its field is empty. */
  type Draft = Pick<FudgeHorror, 'gauge' | 'opponent' | 'resist'> & { offence: number | undefined }

  let { horror = $bindable() }: { horror: Draft } = $props()

  const names = $derived((hasTable() ? table().gaugeKinds : GAUGE_KINDS).map(({ name }) => name))
  const gauges = $derived(
    [...new Set([...names, horror.gauge])].map((name) => ({ value: name, label: name })),
  )
  const id = $props.id()
</script>

<div class="fields">
  <Select label="Gauge" field="gauge" options={gauges} bind:value={horror.gauge} />
  <Select
    label="Opponent"
    field="opponent"
    options={levelsAround(horror.opponent)}
    bind:value={horror.opponent}
  />
  <NumberField label="Offensive factor" field="offence" bind:value={horror.offence} />
</div>
<datalist {id}>
  {#each traitNames(hasTable() ? table().cards : []) as name (name)}<option value={name}></option>{/each}
</datalist>
<TextField
  list={id}
  label="Resisted by"
  field="resist"
  hint="A trait’s name. Left empty, it is the trait that governs the gauge."
  bind:value={() => horror.resist ?? '', (name) => (horror.resist = name || null)}
/>
