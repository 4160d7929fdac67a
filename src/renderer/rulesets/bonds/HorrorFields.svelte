<script lang="ts">
  import { untrack } from 'svelte'
  import { sourceOf, type BondsHorror } from '../../../shared/rulesets/bonds/horrors'
  import { sourceIn } from '../../../shared/rulesets/bonds/sources'
  import CutField from '../../library/CutField.svelte'
  import type { HorrorFieldsProps } from '../../library/horror-ui'
  import Segmented from '../../ui/Segmented.svelte'
  import { SOURCE_OPTIONS } from './options'

  let { horror = $bindable() }: HorrorFieldsProps<BondsHorror> = $props()

  const typed = $derived(sourceIn(horror.loss))
  $effect(() => {
    if (!typed) return
    const former = untrack(() => horror.source)
    horror.source = typed
    return () => (horror.source = former)
  })
</script>

<Segmented
  label="Source"
  field="source"
  hint={sourceOf(horror) ? undefined : 'With none, you are asked when it is met.'}
  options={SOURCE_OPTIONS}
  bind:value={() => sourceOf(horror), (source) => (horror.source = source)}
/>
<CutField bind:horror effect="Unnatural rises by as much." />
