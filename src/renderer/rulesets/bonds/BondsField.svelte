<script lang="ts">
  import { parseBonds } from '../../../shared/rulesets/bonds/bond-list'
  import type { EnteredBond } from '../../../shared/rulesets/bonds/commands'
  import type { FieldProps } from '../../ui/field'
  import TextField from '../../ui/TextField.svelte'

  let { value = $bindable(), label, field, onsave }: FieldProps<EnteredBond[] | undefined> = $props()
  let typed = $state('')

  function read(text = ''): void {
    typed = text
    value = text ? parseBonds(text) : undefined
  }
</script>

<!-- Once an agent has joined, their bonds have a form of their own, which tells namesakes apart. -->
{#if !onsave}
  <div>
    <TextField
      {label}
      {field}
      placeholder="Husband, Sister 6, Kim (teammate) 4"
      hint="One with no score starts at CHA."
      bind:value={() => (value ? typed : ''), read}
    />
  </div>
{/if}

<style>
  div {
    grid-column: span 2;
  }
</style>
