<script lang="ts">
  import { effectOf, effectsIn, isVeiled, veilFor, veilsOver } from '../../shared/roll-tables'
  import { table, tryAct } from '../state'
  import { ownTables } from '../state/roll-tables'
  import Checkbox from '../ui/Checkbox.svelte'

  const { name }: { name: string } = $props()
  const { veiled } = $derived(table().rules)

  function veil(effect: string, wanted: boolean): unknown {
    const others = veiled.filter((other) => !veilsOver(effect, veiled).includes(other))
    return tryAct({ type: 'house-rules', rules: { veiled: wanted ? [...others, veilFor(effect)] : others } })
  }
</script>

{#each effectsIn(name, ownTables()) as effect (effect)}
  {const { name, meaning } = $derived(effectOf(effect))}
  <Checkbox
    label={name}
    title={meaning}
    value={isVeiled(effect, veiled)}
    onsave={(wanted) => veil(effect, wanted)}
  />
{/each}
