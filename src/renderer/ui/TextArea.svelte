<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements'
  import { save, type FieldProps } from './field'
  import Field from './Field.svelte'

  type Props = FieldProps<string> & Omit<HTMLTextareaAttributes, 'value'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()
  let problem = $state<string>()
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} {problem}>
  {#snippet children(control)}
    <textarea
      class="input"
      rows="3"
      bind:value
      onchange={async () => (problem = await save(onsave, value ?? ''))}
      {...control}
      {...rest}></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
