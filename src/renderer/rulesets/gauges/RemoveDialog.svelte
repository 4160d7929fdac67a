<script lang="ts">
  import { untrack } from 'svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import BearerFields from './BearerFields.svelte'
  import { cardsOf, kindsOn } from './bearers'

  const { who: given }: { who: string[] } = $props()

  let who = $state(untrack(() => given))
  let kind = $state(untrack(() => kindsOn(cardsOf(given))[0]?.value ?? ''))
</script>

<CommandDialog
  title="Take a gauge away"
  description="Its history is kept, and undo brings it back."
  action="Take it away"
  command={{ type: 'remove-gauge', who, kind }}
>
  <BearerFields bind:who bind:kind />
</CommandDialog>
