<script lang="ts">
  import type { CommandOf } from '../../../shared/commands'
  import { HOUR, ROUND } from '../../../shared/time'
  import { nameOf } from '../../state'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import DurationField from '../../ui/DurationField.svelte'
  import type { Option } from '../../ui/field'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'

  type Kind = CommandOf<'percentile/impose'>['kind']
  const KINDS: Option<Kind>[] = [
    { value: 'bout', label: 'A bout of madness' },
    { value: 'summary', label: 'A bout, told in summary' },
    { value: 'temporary', label: 'Temporary insanity' },
    { value: 'indefinite', label: 'Indefinite insanity' },
    { value: 'phobia', label: 'A phobia' },
    { value: 'mania', label: 'A mania' },
  ]

  const { who }: { who: string } = $props()

  let kind = $state<Kind>('bout')
  let name = $state('')
  let seconds = $state<number>()
  const named = $derived(kind === 'phobia' || kind === 'mania')
  const timed = $derived(!named && kind !== 'indefinite')
</script>

<CommandDialog
  title="Impose a madness on {nameOf(who)}"
  action="Impose"
  command={{ type: 'percentile/impose', who, kind, ...(named && { name }), ...(timed && { seconds }) }}
>
  <Select label="Kind" field="kind" options={KINDS} bind:value={kind} />
  {#if named}<TextField label="Name" field="name" placeholder="Fear of cellars" bind:value={name} />{/if}
  {#if timed}
    <DurationField
      label="Lasts"
      field="seconds"
      hint="Left empty, it is rolled."
      unit={kind === 'bout' ? ROUND : HOUR}
      bind:value={seconds}
    />
  {/if}
</CommandDialog>
