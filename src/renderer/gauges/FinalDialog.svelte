<script lang="ts">
  import { untrack } from 'svelte'
  import type { Card } from '../../shared/views'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import Select from '../ui/Select.svelte'
  import { gaugeOn, kindsOn } from './bearers'

  const { card }: { card: Card } = $props()

  const likeliest = untrack(() => card.gauges.find(({ final, offersFinal }) => final || offersFinal))
  let kind = $state(untrack(() => (likeliest ?? card.gauges[0])?.kind ?? ''))
  const declared = $derived(!gaugeOn(card, kind)?.final)
</script>

<CommandDialog
  title="{card.name}’s final state"
  description="No mark brings it by itself: it is yours to declare and to reverse."
  action={declared ? 'Declare' : 'Reverse'}
  command={{ type: 'final-state', who: card.id, kind, declared }}
>
  <Select label="Gauge" field="kind" options={kindsOn([card])} bind:value={kind} />
</CommandDialog>
