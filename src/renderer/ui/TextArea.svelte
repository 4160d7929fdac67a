<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements'
  import type { FieldProps } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'

  type Props = FieldProps<string> & Omit<HTMLTextareaAttributes, 'value'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()
  const saving = new Saving<string>(() => onsave)
  const text = $derived(saving.unsaved ?? value ?? '')
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} problem={saving.problem}>
  {#snippet children(control)}
    <textarea
      class="input"
      rows="3"
      bind:value={() => text, (typed) => (value = saving.hold(typed))}
      onchange={() => saving.save(text)}
      {...control}
      {...rest}></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
