<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements'
  import type { TextProps } from './field'
  import Field from './Field.svelte'
  import { Typing } from './typing.svelte'

  type Props = TextProps & Omit<HTMLTextareaAttributes, 'value'>
  let {
    value = $bindable(),
    label,
    hideLabel,
    hint,
    field,
    refusal,
    onsave,
    whole,
    ...rest
  }: Props = $props()
  const typing = new Typing(() => ({ label, value, onsave, whole }), '\n\n')
</script>

<Field
  {label}
  {hideLabel}
  {hint}
  {field}
  {refusal}
  problem={typing.refusal?.message}
  remedies={typing.remedies}
>
  {#snippet children(control)}
    <textarea
      class="input"
      rows="3"
      bind:value={() => typing.text, (typed) => (onsave ? (typing.text = typed) : (value = typed))}
      onchange={() => typing.flush()}
      {...control}
      {...rest}></textarea>
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
