<script lang="ts">
  import { count } from '../../../shared/words'
  import { nameOf } from '../../state'
  import { cardOf } from './cards'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Select from '../../ui/Select.svelte'

  const { who }: { who: string } = $props()

  const options = $derived(
    (cardOf(who)?.mind?.quests ?? []).map(({ name, points }) => ({
      value: name,
      label: `${name} (${count(points, 'point')})`,
    })),
  )
  let quest = $derived(options[0]?.value ?? '')
</script>

<CommandDialog
  title="{nameOf(who)} finishes a quest"
  action="Refund"
  command={{ type: 'finish-quest', who, quest }}
>
  <Select label="Quest" field="quest" {options} bind:value={quest} />
</CommandDialog>
