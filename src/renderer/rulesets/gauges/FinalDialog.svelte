<script lang="ts">
  import { untrack } from 'svelte'
  import type { GaugesCard } from '../../../shared/rulesets/gauges/views'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Select from '../../ui/Select.svelte'
  import { gaugeOn, kindsOn } from './bearers'
  import { nearestFinal } from './likeliest'

  const { card }: { card: GaugesCard } = $props()

  let kind = $state(untrack(() => nearestFinal(card.gauges)?.kind ?? ''))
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
