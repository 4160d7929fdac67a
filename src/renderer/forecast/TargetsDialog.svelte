<script lang="ts">
  import { untrack } from 'svelte'
  import type { PlannedHorror } from '../../shared/plans'
  import { cardOf, table } from '../state'
  import CharacterPicker from '../ui/CharacterPicker.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import type { Edited } from './editing'

  interface Props {
    name: string
    horror: PlannedHorror
    save(targets: string[] | undefined): Edited
  }

  const { name, horror, save }: Props = $props()
  const before = untrack(() => horror.targets?.filter(cardOf) ?? [])
  let targets = $state(before)
  /** Whoever is away tonight may be back by then. */
  const cards = $derived(
    table().cards.filter(
      ({ id, presence }) => presence === 'present' || presence === 'away' || before.includes(id),
    ),
  )
</script>

<FormDialog title={name} action="Save" submit={() => save(targets.length > 0 ? [...targets] : undefined)}>
  <CharacterPicker
    label="Who meets it"
    hint="With nobody ticked, it is the whole party."
    {cards}
    bind:value={targets}
  />
</FormDialog>
