<script lang="ts">
  import { effectOf, effectsIn } from '../../shared/roll-tables'
  import { sharedRulesets } from '../../shared/rulesets/choosing'
  import { table, tryAct } from '../state'
  import Checkbox from '../ui/Checkbox.svelte'

  const tables = $derived(
    new Map(sharedRulesets(table().rulesets).flatMap(({ tables }) => Object.entries(tables))),
  )

  function veil(effect: string, veiled: boolean): unknown {
    const others = table().rules.veiled.filter((other) => other !== effect)
    return tryAct({ type: 'house-rules', rules: { veiled: veiled ? [...others, effect] : others } })
  }
</script>

<div class="tables">
  {#each tables as [name, { results }] (name)}
    <fieldset>
      <legend>{results}</legend>
      {#each effectsIn(name) as effect (effect)}
        {const { name, meaning } = $derived(effectOf(effect))}
        <Checkbox
          label={name}
          title={meaning}
          value={table().rules.veiled.includes(effect)}
          onsave={(veiled) => veil(effect, veiled)}
        />
      {/each}
    </fieldset>
  {/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-4);
  }
</style>
