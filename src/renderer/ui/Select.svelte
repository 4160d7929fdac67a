<script lang="ts" generics="Value">
  import type { HTMLSelectAttributes } from 'svelte/elements'
  import type { FieldProps, Option } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'

  type Props = FieldProps<Value> & Omit<HTMLSelectAttributes, 'value'> & { options: readonly Option<Value>[] }
  let {
    value = $bindable(),
    options,
    label,
    hideLabel,
    hint,
    field,
    refusal,
    onsave,
    ...rest
  }: Props = $props()
  const saving = new Saving<Value>(() => onsave)

  const choose = (next: Value): unknown => saving.choose(value as Value, next, (shown) => (value = shown))

  /** Enter submits from every other field. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const { form } = event.currentTarget
    if (event.key !== 'Enter' || !form) return
    event.preventDefault()
    form.requestSubmit()
  }
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} problem={saving.problem}>
  {#snippet children(control)}
    <select
      class="input"
      {value}
      onchange={(event) => choose(options[event.currentTarget.selectedIndex]?.value as Value)}
      {onkeydown}
      {...control}
      {...rest}
    >
      {#each options as option (option.value)}
        <option value={option.value} disabled={!!option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
