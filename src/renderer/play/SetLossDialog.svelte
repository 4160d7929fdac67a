<script lang="ts">
  import { untrack } from 'svelte'
  import { amend } from '../state'
  import FormDialog from '../ui/FormDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'

  const { entry, who, name, loss }: { entry: number; who: string; name: string; loss: number } = $props()

  let points = $state<number | undefined>(untrack(() => loss))
</script>

<FormDialog
  title="Set {name}’s loss"
  action="Set"
  submit={() => amend(entry, { change: 'loss', who, loss: points ?? null })}
>
  <NumberField label="Points lost" field="amendment.loss" placeholder="As rolled" bind:value={points} />
</FormDialog>
