<script lang="ts">
  import { ask } from '../state'
  import FormDialog from '../ui/FormDialog.svelte'
  import MessageFields from './MessageFields.svelte'

  let text = $state('')
  let picture = $state<string | null>(null)
</script>

<FormDialog
  title="Put something on the display"
  description="A line stands above the party, and a picture takes its place, until you take it down."
  action="Show it"
  submit={() => ask('display.setNotice', { text, picture })}
>
  <MessageFields bind:text bind:picture />
</FormDialog>
