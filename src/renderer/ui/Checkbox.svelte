<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { save, type FieldProps } from './field'
  import Field from './Field.svelte'

  type Props = FieldProps<boolean> & Omit<HTMLInputAttributes, 'value' | 'type'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()
  let problem = $state<string>()

  async function set(next: boolean): Promise<void> {
    value = next
    problem = await save(onsave, next)
    if (problem) value = !next
  }
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} {problem} inline>
  {#snippet children(control)}
    <input type="checkbox" bind:checked={() => value ?? false, set} {...control} {...rest} />
  {/snippet}
</Field>
