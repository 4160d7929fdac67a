<script lang="ts">
  import { untrack } from 'svelte'
  import type { RollValue } from '../../shared/rolls'
  import type { RollView } from '../../shared/views'
  import { amend } from '../state'
  import { reported } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import RollField from './RollField.svelte'

  const { entry, roll, name, close }: { entry: number; roll: RollView; name: string; close: () => void } =
    $props()

  let value = $state<RollValue | null>(untrack(() => roll.value))

  async function rollAgain(): Promise<void> {
    if (reported(await amend(entry, { change: 'roll', index: roll.index, value: null })).ok) close()
  }
</script>

<FormDialog
  title="Change {name}’s roll"
  description="Type what the dice show, with nothing added. All that follows from it is worked out again. The other rolls are kept."
  action="Change"
  submit={() => amend(entry, { change: 'roll', index: roll.index, value })}
>
  <RollField label="{roll.label}, {roll.dice} alone" field="" {roll} bind:value />
  {#snippet extra()}<Button onclick={rollAgain}>Roll again</Button>{/snippet}
</FormDialog>
