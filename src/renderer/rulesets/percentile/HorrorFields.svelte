<script lang="ts">
  import { untrack } from 'svelte'
  import { isMythos, parseTome, type PercentileHorror } from '../../../shared/rulesets/percentile/horrors'
  import type { HorrorFieldsProps } from '../../library/horror-ui'
  import Checkbox from '../../ui/Checkbox.svelte'
  import TomeFields from './TomeFields.svelte'

  let { horror = $bindable(), block }: HorrorFieldsProps<PercentileHorror> = $props()

  $effect(() => {
    const tome = block && !block.isCreature && parseTome(block.text)
    if (tome) untrack(() => Object.assign(horror, tome, { kind: 'tome' }))
  })
</script>

{#if horror.kind === 'tome'}
  <TomeFields bind:tome={horror} />
{:else}
  <Checkbox
    label="Of the Mythos: an insanity that it brings raises Mythos"
    bind:value={() => isMythos(horror), (is) => (horror.mythos = is)}
  />
{/if}
