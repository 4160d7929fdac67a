<script lang="ts">
  import { EFFECTS, effectsIn, type EffectId, type TableName } from '../../shared/rulesets/d20/insanity'
  import { table, tryAct, usesSanity } from '../state'
  import Checkbox from '../ui/Checkbox.svelte'

  const FORMS: [TableName, string] = ['disorder', 'Forms of insanity']
  const EPISODES: [TableName, string][] = [
    ['shortEffect', 'Short episodes'],
    ['longEffect', 'Long episodes'],
  ]

  function veil(effect: EffectId, veiled: boolean): unknown {
    const others = table().rules.veiled.filter((other) => other !== effect)
    return tryAct({ type: 'house-rules', rules: { veiled: veiled ? [...others, effect] : others } })
  }
</script>

<div class="tables">
  {#each usesSanity() ? [...EPISODES, FORMS] : [FORMS] as [name, title] (name)}
    <fieldset>
      <legend>{title}</legend>
      {#each effectsIn(name) as effect (effect)}
        {const { name, meaning } = $derived(EFFECTS[effect])}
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
