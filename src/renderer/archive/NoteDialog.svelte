<script lang="ts">
  import type { EntryView } from '../../shared/views'
  import { query } from '../state'
  import { write } from '../state/ask.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'

  const { entry }: { entry: EntryView } = $props()
  const written = query('notes.read', () => ({ about: 'entry' as const, id: entry.id }))
</script>

<Dialog done title={entry.title} description={entry.cause}>
  <TextField
    label="Note"
    hint="For your eyes only. It is printed in the session’s summary, never in a handout."
    rows={6}
    value={(written.value ?? entry).notes}
    onsave={(notes, over) => write({ about: 'entry', id: entry.id, notes }, over)}
  />
</Dialog>
