<script lang="ts">
  import type { SessionView } from '../../shared/views'
  import { ask, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextArea from '../ui/TextArea.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    session?: Pick<SessionView, 'number' | 'title' | 'notes'>
    close: () => void
  }

  const { session = table().session, close }: Props = $props()
  const { number: id, title, notes } = $derived(session)
</script>

<Dialog title="Session {id}">
  <TextField
    label="Title"
    value={title}
    onsave={(title) => ask('play.annotate', { about: 'session', id, title })}
  />
  <TextArea
    label="Notes"
    rows={9}
    value={notes}
    onsave={(notes) => ask('play.annotate', { about: 'session', id, notes })}
  />
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
