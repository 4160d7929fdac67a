<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import type { TextProps } from './field'
  import Field from './Field.svelte'
  import { Typing } from './typing.svelte'

  type Props = TextProps & Omit<HTMLInputAttributes, 'value'>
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
  const typing = new Typing(() => ({ label, value, onsave, whole }), ' / ')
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
    <input
      class="input"
      autocomplete="off"
      bind:value={() => typing.text, (typed) => (onsave ? (typing.text = typed) : (value = typed))}
      onchange={() => typing.flush()}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
