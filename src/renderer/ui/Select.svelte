<script lang="ts" generics="Value">
  import type { HTMLSelectAttributes } from 'svelte/elements'
  import { save, type FieldProps, type Option } from './field'
  import Field from './Field.svelte'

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
  let problem = $state<string>()

  async function choose(next: Value): Promise<void> {
    value = next
    problem = await save(onsave, next)
  }
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} {problem}>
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
