<script lang="ts">
  import { provideDialog, type OpenDialog } from '../state/dialogs.svelte'

  const { dialog }: { dialog: OpenDialog } = $props()
  provideDialog({ close: () => dialog.close() })
</script>

<dialog.component {...dialog.props} close={dialog.close} />
