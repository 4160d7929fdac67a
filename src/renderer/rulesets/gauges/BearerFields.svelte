<script lang="ts">
  import { untrack } from 'svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Select from '../../ui/Select.svelte'
  import { gaugeOn, kindsOn, partyWith } from './bearers'

  let { who = $bindable(), kind = $bindable() }: { who: string[]; kind: string } = $props()

  const cards = untrack(() => partyWith(who).filter(({ gauges }) => gauges.length > 0))
</script>

<Select label="Gauge" field="kind" options={kindsOn(cards)} bind:value={kind} />
<CharacterPicker
  label="Who"
  field="who"
  {cards}
  why={(card) => (gaugeOn(card, kind) ? null : `${card.name} does not have this gauge.`)}
  bind:value={
    () => who.filter((id) => cards.some((card) => card.id === id && gaugeOn(card, kind))),
    (ids) => (who = ids)
  }
/>
