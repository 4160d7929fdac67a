<script lang="ts">
  import { untrack } from 'svelte'
  import type { AwardPoints } from '../../../shared/award'
  import AwardField from '../../play/AwardField.svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { saneAmong, saneCards } from './cards'

  const { who: given }: { who: string[] } = $props()

  let who = $state(untrack(() => saneAmong(given)))
  let points = $state<AwardPoints>(1)
  let cause = $state('')
</script>

<CommandDialog title="Story award" action="Award" command={{ type: 'bonds/award', who, points, cause }}>
  <div class="fields">
    <AwardField bind:value={points} />
    <TextField label="Earned by" field="cause" placeholder="Optional" bind:value={cause} />
  </div>
  <CharacterPicker label="For" field="who" cards={saneCards(given)} bind:value={who} />
</CommandDialog>
