<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import type { FieldProps } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'

  type Props = FieldProps<boolean> & Omit<HTMLInputAttributes, 'value' | 'type'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()
  const saving = new Saving<boolean>(() => onsave)

  const set = (next: boolean): unknown => saving.choose(!next, next, (shown) => (value = shown))
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} problem={saving.problem} inline>
  {#snippet children(control)}
    <input type="checkbox" bind:checked={() => value ?? false, set} {...control} {...rest} />
  {/snippet}
</Field>
