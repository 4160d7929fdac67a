<script lang="ts">
  import { HOUSE_RULES, type HouseRuleName } from '../../shared/house-rules'
  import type { HouseRule } from '../../shared/rulesets/house-rule'
  import { wordFor } from '../settings/house-rules'
  import { rules } from './edition'

  /** Says so where the campaign departs from the paragraph above. */
  const { name }: { name: HouseRuleName } = $props()
  const rule: HouseRule = $derived(HOUSE_RULES[name])
</script>

{#if rules()[name] !== rule.standard}
  <p>
    <span class="caps">In this campaign</span>
    <b>{rule.name}: {wordFor(rule, rules()[name])}.</b>
    {rule.changes}
  </p>
{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    background: var(--accent-wash);
    font-family: var(--font-ui);
    font-size: var(--text-m);
  }

  span {
    display: block;
  }
</style>
