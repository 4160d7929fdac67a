<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import type { FieldProps } from './field'
  import Field from './Field.svelte'
  import { Saving } from './saving.svelte'
  import { parseNumber } from './field'

  type Props = FieldProps<number | undefined> & Omit<HTMLInputAttributes, 'value'>
  let { value = $bindable(), label, hideLabel, hint, field, refusal, onsave, ...rest }: Props = $props()

  const NO_NUMBER = 'That is not a number.'
  let typed = $state('')
  const saving = new Saving<number | undefined>(() => onsave)
  const text = $derived(Object.is(parseNumber(typed), value) ? typed : String(value ?? ''))

  function read(next: string): void {
    typed = next
    saving.change(value, parseNumber(next), (shown) => (value = shown))
  }

  function step(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!by) return
    event.preventDefault()
    read(String((value || 0) + by))
    void leave()
  }

  async function leave(): Promise<void> {
    if (Number.isNaN(value)) saving.problem = NO_NUMBER
    else await saving.save(value)
  }
</script>

<Field {label} {hideLabel} {hint} {field} {refusal} problem={saving.problem} remedies={saving.remedies}>
  {#snippet children(control)}
    <input
      class="input"
      inputmode="numeric"
      autocomplete="off"
      bind:value={() => text, read}
      onkeydown={step}
      onchange={leave}
      {@attach (input) => input.setCustomValidity(Number.isNaN(value) ? NO_NUMBER : '')}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
