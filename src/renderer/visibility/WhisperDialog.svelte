<script lang="ts">
  import { untrack } from 'svelte'
  import { isHere } from '../../shared/party'
  import { query, table } from '../state'
  import CharacterPicker from '../ui/CharacterPicker.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import MessageFields from './MessageFields.svelte'
  import { whisper } from './sharing'
  import WhisperList from './WhisperList.svelte'

  const { who: first }: { who: string[]; close: () => void } = $props()

  let who = $state(untrack(() => first))
  let text = $state('')
  let picture = $state<string | null>(null)
  const cards = $derived(table().cards.filter((card) => isHere(card) || first.includes(card.id)))
  const earlier = query('players.whispers', () => ({ who, limit: 3 }))
</script>

<FormDialog
  title="Whisper"
  description="It goes to their phone, or waits on their slip. Nobody else is sent anything."
  action="Whisper"
  submit={() => whisper(who, text, picture)}
>
  <CharacterPicker label="To" field="who" {cards} bind:value={who} />
  <MessageFields bind:text bind:picture />
  {#if earlier.value?.length}<WhisperList whispers={earlier.value} />{/if}
</FormDialog>
