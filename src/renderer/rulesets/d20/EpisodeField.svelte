<script lang="ts">
  import { isTemporary } from '../../../shared/rulesets/d20/insanity'
  import { cardOf } from './cards'
  import Select from '../../ui/Select.svelte'

  /** `value` stays undefined, which means the oldest, until the GM picks. */
  let { label, who, value = $bindable() }: { label: string; who: string; value?: string } = $props()

  const options = $derived(
    (cardOf(who)?.mind?.insanities ?? [])
      .filter(isTemporary)
      .map(({ id, name, left }) => ({ value: id, label: `${name}, ${left} left` })),
  )
</script>

{#if options.length > 1}
  <Select
    {label}
    field="insanity"
    {options}
    bind:value={() => value ?? options[0]?.value, (id) => (value = id)}
  />
{/if}
