<script lang="ts">
  import { untrack } from 'svelte'
  import type { HTMLAttributes, HTMLInputAttributes } from 'svelte/elements'
  import type { TextProps } from './field'
  import Field from './Field.svelte'
  import { Typing } from './typing.svelte'

  type Attributes = HTMLAttributes<HTMLInputElement | HTMLTextAreaElement> &
    Pick<HTMLInputAttributes, 'type' | 'list' | 'maxlength'>

  interface Props extends TextProps, Attributes {
    /** With these, it takes several lines. */
    rows?: number
  }
  let {
    value = $bindable(),
    label,
    hideLabel,
    hint,
    field,
    refusal,
    onsave,
    whole,
    rows,
    ...rest
  }: Props = $props()
  const typing = new Typing(
    () => ({ label, value, onsave, whole }),
    untrack(() => (rows ? '\n\n' : ' / ')),
  )
  const read = (): string => typing.text
  const write = (typed: string): unknown => (onsave ? (typing.text = typed) : (value = typed))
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
    {const attributes = $derived({ onchange: () => typing.flush(), ...control, ...rest })}
    {#if rows}
      <textarea class="input" {rows} bind:value={read, write} {...attributes}></textarea>
    {:else}
      <input class="input" autocomplete="off" bind:value={read, write} {...attributes} />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
