<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { wisdomDoubt } from '../../../shared/rulesets/d20/wisdom'
  import NumberField from '../../ui/NumberField.svelte'

  let { value = $bindable(), ...field }: ComponentProps<typeof NumberField> = $props()

  /** A lone 1 or 2 is on its way to being 14 or 20, until the GM leaves the field. */
  let typing = $state(false)
  const doubt = $derived(typing && (value ?? 0) < 10 ? null : wisdomDoubt(value))
</script>

<div onfocusin={() => (typing = true)} onfocusout={() => (typing = false)}>
  <NumberField {...field} bind:value />
  <p aria-live="polite">{doubt}</p>
</div>

<style>
  p {
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
