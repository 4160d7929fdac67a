<script lang="ts">
  import type { HorrorKind } from '../../../shared/horror'
  import type { StatBlock } from '../../../shared/stat-block'
  import {
    CREATURE_TYPES,
    creatureLoss,
    SIZES,
    SPELL_COSTS,
    SPELL_LEVELS,
    spellName,
    TOMES,
    type CreatureType,
    type SpellCost,
  } from '../../../shared/rulesets/d20/suggested-losses'
  import { capital, keysOf } from '../../../shared/words'
  import Button from '../../ui/Button.svelte'
  import type { Option } from '../../ui/field'
  import Select from '../../ui/Select.svelte'

  interface Props {
    kind: HorrorKind
    /** What a pasted stat block says it is. */
    creature: StatBlock['creature']
    onsuggest(name: string, loss: string): void
  }

  const { kind, creature, onsuggest }: Props = $props()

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
      <Select label="Spell level" options={optionsOf<number>(SPELL_LEVELS)} bind:value={level} />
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
