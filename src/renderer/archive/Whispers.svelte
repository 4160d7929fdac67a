<script lang="ts">
  import { query } from '../state'
  import Empty from '../ui/Empty.svelte'
  import Pager from '../ui/Pager.svelte'
  import TextField from '../ui/TextField.svelte'
  import WhisperList from '../visibility/WhisperList.svelte'

  const PAGE = 20

  let text = $state('')
  let offset = $state(0)
  const whispers = query('players.whispers', () => ({ text, offset, limit: PAGE + 1 }))
  const found = $derived(whispers.value ?? [])
</script>

<div class="stack">
  <TextField
    type="search"
    label="Search lines and names"
    refusal={whispers.refusal}
    field="text"
    bind:value={text}
    oninput={() => (offset = 0)}
  />
  <WhisperList whispers={found.slice(0, PAGE)} />
  {#if whispers.value?.length === 0}
    <Empty title={text ? 'Nothing found' : 'No whispers yet'}>
      Whisper from a card’s menu, from a result or from the command bar.
    </Empty>
  {/if}
  <Pager latestFirst size={PAGE} more={found.length > PAGE} bind:offset />
</div>
