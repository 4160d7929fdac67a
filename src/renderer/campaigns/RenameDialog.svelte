<script lang="ts">
  import { ask } from '../state/ask.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import TextField from '../ui/TextField.svelte'

  let { id, name }: { id: string; name: string } = $props()
</script>

<FormDialog title="Rename the campaign" action="Rename" submit={() => ask('campaigns.rename', { id, name })}>
  <TextField label="Name" field="name" bind:value={name} />
</FormDialog>
