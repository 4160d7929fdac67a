<script lang="ts">
  import type { RulesetId } from '../../shared/rulesets'
  import Segmented from '../ui/Segmented.svelte'
  import { SANITY_RULESETS, sanityAmong } from './choices'

  /** Follows a choice of several rulesets, which does not say whose Sanity score is meant. */
  const { chosen, choose }: { chosen: RulesetId[]; choose: (rulesets: RulesetId[]) => unknown } = $props()
  const sanity = $derived(sanityAmong(chosen))
</script>

{#if chosen.length > 1}
  <Segmented
    label="Which Sanity rules?"
    options={SANITY_RULESETS.map(({ id, name }) => ({ value: id, label: name }))}
    value={sanity}
    onsave={(next) => choose(chosen.map((id) => (id === sanity ? next : id)))}
  />
{/if}
