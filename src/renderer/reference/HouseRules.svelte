<script lang="ts">
  import type { Snippet } from 'svelte'
  import { HOUSE_RULES } from '../../shared/house-rules'
  import { effectOf } from '../../shared/roll-tables'
  import type { HouseRule } from '../../shared/rulesets/house-rule'
  import { list } from '../../shared/words'
  import { houseRulesFor, wordFor } from '../settings/house-rules'
  import { hasTable } from '../state'
  import { covered, rules } from './edition'
  import Table from './Table.svelte'

  const { children }: { children: Snippet } = $props()
</script>

<p>
  No two tables play alike, so each campaign has house rules of its own, chosen in Settings. A new rule
  governs only what happens after it: the past stands as it was played.
</p>
<Table
  wide
  caption="What can be changed"
  columns={['Rule', 'Standard', 'Or', ...(hasTable() ? ['This campaign'] : [])]}
>
  {#each houseRulesFor(covered()) as name (name)}
    {const rule: HouseRule = $derived(HOUSE_RULES[name])}
    {const value = $derived(rules()[name])}
    <tr>
      <th scope="row">{rule.name}<small>{rule.changes}</small></th>
      <td>{wordFor(rule, rule.standard)}</td>
      <td>
        {#if rule.options}
          {Object.entries(rule.options)
            .flatMap(([key, word]) => (key === rule.standard ? [] : word))
            .join('; ')}
        {:else}
          {typeof value === 'number' ? 'Any number' : wordFor(rule, !rule.standard)}
        {/if}
      </td>
      {#if hasTable()}
        <td>
          {#if value === rule.standard}<span class="muted">Standard</span>{:else}<b>
              {wordFor(rule, value)}
            </b>{/if}
        </td>
      {/if}
    </tr>
  {/each}
</Table>
{@render children()}
{#if rules().veiled.length > 0}
  <p><b>Veiled in this campaign:</b> {list(rules().veiled.map((id) => effectOf(id).name.toLowerCase()))}.</p>
{/if}
