<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { save, type FieldProps } from './field'
  import Field from './Field.svelte'

  type Props = FieldProps<string> & Omit<HTMLInputAttributes, 'value'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()
  let problem = $state<string>()
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} {problem}>
  {#snippet children(control)}
    <input
      class="input"
      autocomplete="off"
      bind:value
      onchange={async () => (problem = await save(onsave, value ?? ''))}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
