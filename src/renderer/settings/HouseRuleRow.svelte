<script lang="ts">
  import { HOUSE_RULES, type HouseRuleName } from '../../shared/house-rules'
  import type { HouseRule } from '../../shared/rulesets/house-rule'
  import { table, tryAct } from '../state'
  import NumberField from '../ui/NumberField.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { wordFor } from './house-rules'

  const { name }: { name: HouseRuleName } = $props()

  const rule: HouseRule = $derived(HOUSE_RULES[name])
  const value = $derived(table().rules[name])
  const choices: unknown[] = $derived(rule.options ? Object.keys(rule.options) : [false, true])

  /** An empty field is sent as null, which brings the refusal that names its range. */
  const onsave = (next: unknown): unknown => tryAct({ type: 'house-rules', rules: { [name]: next ?? null } })
</script>

<div class="rule">
  <div>
    <b aria-hidden="true">{rule.name}</b>
    {#if value !== rule.standard}<small class="changed">Standard: {wordFor(rule, rule.standard)}</small>{/if}
    <p>{rule.changes}</p>
  </div>
  {#if typeof value === 'number'}
    <NumberField label={rule.name} hideLabel {value} {onsave} />
  {:else}
    <Segmented
      label={rule.name}
      hideLabel
      options={choices.map((value) => ({ value, label: wordFor(rule, value) }))}
      {value}
      {onsave}
    />
  {/if}
</div>

<style>
  .rule {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: center;
    gap: var(--space-1) var(--space-4);
    padding-block: var(--space-2);
    border-top: 1px solid var(--rule);

    :global(.input) {
      max-width: 6rem;
    }
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .changed {
    margin-left: var(--space-2);
    color: var(--accent);
  }
</style>
