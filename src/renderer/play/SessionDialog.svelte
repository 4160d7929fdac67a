<script lang="ts">
  import { untrack } from 'svelte'
  import type { SessionView } from '../../shared/views'
  import { query, table } from '../state'
  import { write } from '../state/ask.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    session?: Pick<SessionView, 'number' | 'title' | 'notes'>
  }

  const { session = table().session }: Props = $props()
  const opened = untrack(() => session)
  const id = opened.number
  const written = query('notes.read', () => ({ about: 'session' as const, id }))
  const { title, notes } = $derived(written.value ?? opened)
  const { publicTitle, recap } = $derived(written.value ?? {})
</script>

<Dialog done title="Session {id}">
  <TextField
    label="Title"
    value={title}
    onsave={(title, over) => write({ about: 'session', id, title }, over)}
  />
  <TextField
    label="Notes"
    rows={6}
    value={notes}
    onsave={(notes, over) => write({ about: 'session', id, notes }, over)}
  />
  {#if written.value}
    <TextField
      label="What the players call it"
      value={publicTitle}
      onsave={(publicTitle, over) => write({ about: 'session', id, publicTitle }, over)}
    />
    <TextField
      label="Recap for the players"
      hint="These two head the handout, for whoever missed the night."
      rows={4}
      value={recap}
      onsave={(recap, over) => write({ about: 'session', id, recap }, over)}
    />
  {/if}
</Dialog>
