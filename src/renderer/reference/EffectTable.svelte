<script lang="ts">
  import { effectOf, isVeiled, makeSpan, spansOf, tableOf } from '../../shared/roll-tables'
  import { ownTables } from '../state/roll-tables'
  import { rules, withSanity } from './edition'
  import Table from './Table.svelte'

  const { name, caption }: { name: string; caption: string } = $props()

  const table = $derived(tableOf(name, ownTables()))
  const inChances = $derived(!withSanity() && table.dice === '1d100')
</script>

<Table
  caption={name in ownTables() ? `${caption} (this campaign’s own)` : caption}
  columns={[inChances ? 'Chance' : table.dice.replace('1d100', 'd%'), 'Result', 'At the table']}
>
  {#each spansOf(table) as { from, to, result } (to)}
    <tr>
      <td class="roll">{inChances ? `${to - from + 1}%` : makeSpan(from, to)}</td>
      {#if typeof result !== 'string'}
        <th scope="row">Stranger still</th>
        <td>Roll on the table of {tableOf(result.table, {}).results.toLowerCase()}.</td>
      {:else if isVeiled(result, rules().veiled)}
        <th scope="row" class="muted"><s>{effectOf(result).name}</s></th>
        <td class="muted">Veiled in this campaign: roll again.</td>
      {:else}
        {const { name, meaning, play } = $derived(effectOf(result))}
        <th scope="row">{name}</th>
        <td>
          {meaning}
          {#if play}<i class="muted">{play}</i>{/if}
        </td>
      {/if}
    </tr>
  {/each}
</Table>

<style>
  .roll {
    width: 4.5rem;
    white-space: nowrap;
  }
</style>
