<script lang="ts">
  import { untrack } from 'svelte'
  import { effectOf } from '../../../shared/roll-tables'
  import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import type { Option } from '../../ui/field'
  import Select from '../../ui/Select.svelte'
  import { offeredEffects } from '../../state/roll-tables'

  type Choice = string | 'roll' | 'none'

  const { card, gauge }: { card: GaugesCard; gauge: GaugeView } = $props()

  let choice = $state<Choice>(untrack(() => gauge.form?.effect ?? 'roll'))
  const options: Option<Choice>[] = $derived([
    { value: 'roll', label: 'Roll for it' },
    ...offeredEffects('disorder', gauge.form?.effect).map((id) => ({ value: id, label: effectOf(id).name })),
    ...(gauge.form ? [{ value: 'none', label: 'No form' } as const] : []),
  ])
</script>

<CommandDialog
  title="The form of {card.name}’s insanity"
  description="It is best agreed with the player, and stays off the players’ display until you reveal it."
  action="Set the form"
  command={{ type: 'gauge-form', who: card.id, kind: gauge.kind, effect: choice === 'none' ? null : choice }}
>
  <Select
    label="Form"
    field="effect"
    hint={choice === 'roll' || choice === 'none' ? undefined : effectOf(choice).meaning}
    {options}
    bind:value={choice}
  />
</CommandDialog>
