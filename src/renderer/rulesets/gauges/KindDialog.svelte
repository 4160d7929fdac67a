<script lang="ts">
  import { untrack } from 'svelte'
  import { STANDARD_PENALTIES, type GaugeKind } from '../../../shared/rulesets/gauges/fudge'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'

  /** Without a `kind`, it defines a new one. */
  const { kind: given }: { kind?: GaugeKind } = $props()

  const CRISES = [
    { value: '', label: 'Nothing more' },
    { value: 'form', label: 'A form of insanity' },
    { value: 'seizure', label: 'Seizures' },
  ] as const

  const BLANK: Omit<GaugeKind, 'id'> = {
    name: '',
    clear: 'Clear',
    levels: STANDARD_PENALTIES.map((penalty) => ({ name: '', penalty, note: '' })),
    final: '',
    finalNote: '',
    covers: 'relevant traits',
  }

  const kind = $state(untrack(() => structuredClone(given ?? BLANK)))
  let crisis = $state<(typeof CRISES)[number]['value']>(kind.crisis ?? '')
</script>

<CommandDialog
  wide
  title={given ? `The ${given.name} gauge` : 'A gauge of your own'}
  action={given ? 'Save' : 'Define the gauge'}
  command={{ type: 'define-gauge', kind: { ...kind, crisis: crisis || undefined } }}
>
  <div class="fields">
    <TextField label="Name" field="kind.name" placeholder="Corruption" bind:value={kind.name} />
    <TextField label="With no marks" field="kind.clear" bind:value={kind.clear} />
    <TextField label="Penalties cover" field="kind.covers" bind:value={kind.covers} />
    <Select label="The fifth level brings" options={CRISES} bind:value={crisis} />
  </div>
  <div class="levels">
    <div class="level caps" aria-hidden="true">
      <span></span><span>Level</span><span>Penalty</span><span>What it means at the table</span>
    </div>
    {#each kind.levels as level, index (index)}
      {const [nth, path] = $derived([index + 1, `kind.levels.${index}`])}
      <div class="level">
        <span class="caps">{nth}</span>
        <TextField label="Level {nth}" hideLabel field="{path}.name" bind:value={level.name} />
        <NumberField label="Penalty {nth}" hideLabel field="{path}.penalty" bind:value={level.penalty} />
        <TextField label="Note {nth}" hideLabel field="{path}.note" bind:value={level.note} />
      </div>
    {/each}
    <div class="level">
      <span class="caps">Final</span>
      <TextField label="Final state" hideLabel field="kind.final" bind:value={kind.final} />
      <span></span>
      <TextField label="Final note" hideLabel field="kind.finalNote" bind:value={kind.finalNote} />
    </div>
  </div>
</CommandDialog>

<style>
  .levels {
    display: grid;
    gap: var(--space-1);
  }

  .level {
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 1fr) 4.5rem minmax(0, 2fr);
    align-items: baseline;
    gap: var(--space-2);
  }
</style>
