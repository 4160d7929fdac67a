<script lang="ts">
  import { isMythos, type PercentileHorror } from '../../../shared/rulesets/percentile/horrors'
  import type { HorrorFieldsProps } from '../../library/horror-ui'
  import Checkbox from '../../ui/Checkbox.svelte'
  import TomeFields from './TomeFields.svelte'

  let { horror = $bindable() }: HorrorFieldsProps<PercentileHorror> = $props()
</script>

{#if horror.kind === 'tome'}
  <TomeFields bind:tome={horror} />
{:else}
  <Checkbox
    label="Of the Mythos: an insanity that it brings raises Mythos"
    bind:value={() => isMythos(horror), (is) => (horror.mythos = is)}
  />
{/if}
