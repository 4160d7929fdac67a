<script lang="ts">
  import type { EntryView } from '../../shared/views'
  import { ask } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextArea from '../ui/TextArea.svelte'

  const { entry, close }: { entry: EntryView; close: () => void } = $props()
</script>

<Dialog title={entry.title} description={entry.cause}>
  <TextArea
    label="Note"
    hint="For your eyes only. It is printed in the session’s summary, never in a handout."
    rows={6}
    value={entry.notes}
    onsave={(notes) => ask('play.annotate', { about: 'entry', id: entry.id, notes })}
  />
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
