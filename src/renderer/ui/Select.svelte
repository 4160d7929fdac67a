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

  async function choose(next: Value): Promise<void> {
    value = next
    await saving.save(next)
  }
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} problem={saving.problem}>
  {#snippet children(control)}
    <select
      class="input"
      {value}
      onchange={(event) => choose(options[event.currentTarget.selectedIndex]?.value as Value)}
      {...control}
      {...rest}
    >
      {#each options as option (option.value)}
        <option value={option.value} disabled={!!option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
