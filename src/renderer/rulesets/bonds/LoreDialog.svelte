<script lang="ts">
  import { untrack } from 'svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { cardOf } from './cards'

  const { who }: { who: string } = $props()

  const card = untrack(() => cardOf(who))
  let unnatural = $state(card?.agent?.unnatural)
</script>

<CommandDialog
  title="What {card?.name} knows"
  description="Maximum Sanity is 99 less Unnatural. Lowering it restores nothing."
  action="Save"
  command={{ type: 'bonds/lore', who, unnatural: unnatural ?? NaN }}
>
  <NumberField label="Unnatural, in all" field="unnatural" bind:value={unnatural} />
</CommandDialog>
