<script lang="ts">
  import { untrack } from 'svelte'
  import type { AwardPoints } from '../../../shared/award'
  import AwardField from '../../play/AwardField.svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { isReachable, reachableAmong, table } from './cards'
  import { inStory } from '../../../shared/party'

  const { who: given }: { who: string[] } = $props()

  let award = $state({ who: untrack(() => reachableAmong(given)), points: '1d6' as AwardPoints, cause: '' })
</script>

<CommandDialog
  title="Award"
  description="A skill that reaches 90 earns 2d6."
  action="Award"
  command={{ type: 'percentile/award', ...award }}
>
  <div class="fields">
    <AwardField bind:value={award.points} />
    <TextField label="Earned by" field="cause" placeholder="Optional" bind:value={award.cause} />
  </div>
  <CharacterPicker
    label="For"
    field="who"
    cards={table().cards.filter(inStory).filter(isReachable)}
    bind:value={award.who}
  />
</CommandDialog>
