<script lang="ts">
  import { CREATURE_TYPES, type CreatureType } from '../../../shared/loss-reading/passage'
  import type { D20Horror } from '../../../shared/rulesets/d20/horrors'
  import {
    creatureIn,
    creatureLoss,
    SIZES,
    SPELL_COSTS,
    spellName,
    TOMES,
    type SpellCost,
  } from '../../../shared/rulesets/d20/suggested-losses'
  import { LEVELS } from '../../../shared/spell-levels'
  import { capital, keysOf } from '../../../shared/words'
  import CutField from '../../library/CutField.svelte'
  import type { HorrorFieldsProps } from '../../library/horror-ui'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import type { Option } from '../../ui/field'
  import Select from '../../ui/Select.svelte'

  let { horror = $bindable(), block, onsuggest }: HorrorFieldsProps<D20Horror> = $props()

  const kind = $derived(horror.kind)
  const creature = $derived(block && creatureIn(block))
  let size = $derived(creature?.size ?? 'Medium')
  let type: CreatureType = $derived(creature?.type ?? 'undead')
  let level = $state(1)
  let cost = $state<SpellCost>('moderate')

  const suggestion = $derived(
    kind === 'creature'
      ? { name: `${size.replace(' or less', '')} ${type}`, ...creatureLoss(type, size) }
      : { name: spellName(level, cost), loss: SPELL_COSTS[cost](level), note: '' },
  )
  const [minor, major] = TOMES

  function optionsOf<Value>(values: readonly Value[]): Option<Value>[] {
    return values.map((value) => ({ value, label: capital(String(value)) }))
  }
</script>

{#if kind === 'creature' || kind === 'spell'}
  <fieldset>
    <legend class="sr-only">What the rules suggest</legend>
    {#if kind === 'creature'}
      <Select label="Size" options={optionsOf(SIZES)} bind:value={size} />
      <Select label="Type" options={optionsOf(CREATURE_TYPES)} bind:value={type} />
    {:else}
      <Select label="Spell level" options={optionsOf<number>(LEVELS)} bind:value={level} />
      <Select label="Cost" options={optionsOf(keysOf(SPELL_COSTS))} bind:value={cost} />
    {/if}
    <Button onclick={() => onsuggest(suggestion.name, suggestion.loss)}>Use {suggestion.loss}</Button>
    {#if suggestion.note}<p class="muted">{suggestion.note}</p>{/if}
  </fieldset>
{:else if kind === 'tome'}
  <p class="muted">
    The rules suggest {minor.opening} to {major.opening} on opening, and {minor.finishing} to {major.finishing}
    on finishing.
  </p>
{/if}
<CutField bind:horror effect="Sanity falls by as much." />
<Checkbox label="Lingering: mind blank only delays it" bind:value={horror.lingering} />

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr 8rem;
    align-items: end;
    gap: var(--space-2);
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--rule);
  }

  p {
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }
</style>
