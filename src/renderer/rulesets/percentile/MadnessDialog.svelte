<script lang="ts">
  import { untrack } from 'svelte'
  import { nameOf } from '../../state'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import DurationField from '../../ui/DurationField.svelte'
  import { cardOf } from './cards'

  const { who, madness }: { who: string; madness: string } = $props()

  const condition = untrack(() => cardOf(who)?.conditions.find(({ id }) => id === madness))
  let seconds = $state<number>()
</script>

<CommandDialog
  title="{nameOf(who)}: {condition?.name}"
  description={condition?.meaning}
  action={seconds ? 'Change it' : 'End it'}
  command={{ type: 'percentile/alter', who, madness, seconds: seconds ?? 0 }}
>
  {#if condition?.left}
    <DurationField
      label="Time left"
      field="seconds"
      hint="Now {condition.left}. Leave it empty to end it."
      bind:value={seconds}
    />
  {/if}
</CommandDialog>
