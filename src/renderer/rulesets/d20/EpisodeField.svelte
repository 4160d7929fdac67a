<script lang="ts">
  import { cardOf } from './cards'
  import Select from '../../ui/Select.svelte'

  /** `value` stays undefined, which means the oldest, until the GM picks. */
  let { label, who, value = $bindable() }: { label: string; who: string; value?: string } = $props()

  const options = $derived(
    (cardOf(who)?.conditions ?? [])
      .filter(({ severity }) => severity === 'temporary')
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
