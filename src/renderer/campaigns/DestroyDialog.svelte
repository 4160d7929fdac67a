<script lang="ts">
  import { askOrComplain } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { id, name, close }: { id: string; name: string; close: () => void } = $props()

  async function destroy(): Promise<void> {
    await askOrComplain('campaigns.destroy', { id })
    close()
  }
</script>

<Dialog title="Delete for good?">
  <p>“{name}” will be erased, with its history, portraits and backups. This cannot be undone.</p>
  {#snippet footer()}
    <Button onclick={destroy}>Delete for good</Button>
    <Button variant="primary" onclick={() => close()}>Keep it</Button>
  {/snippet}
</Dialog>
