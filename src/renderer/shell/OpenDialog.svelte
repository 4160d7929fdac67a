<script lang="ts">
  import { provideDialog, type OpenDialog } from '../state/dialogs.svelte'
  import { anyUnsaved, gatherFields, saveFields } from '../ui/unsaved'

  const { dialog }: { dialog: OpenDialog } = $props()
  const fields = gatherFields()
  provideDialog({ close: () => close() })

  /** It stays open for as long as a field holds something that was refused. */
  async function close(answer?: unknown): Promise<void> {
    if (!anyUnsaved(fields) || (await saveFields(fields))) dialog.close(answer)
    else document.querySelector<HTMLElement>('[role=dialog] [aria-invalid=true]')?.focus()
  }
</script>

<dialog.component {...dialog.props} {close} />
