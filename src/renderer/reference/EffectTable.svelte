<script lang="ts">
  import { effectOf, tableOf } from '../../shared/roll-tables'
  import { rules, withSanity } from './edition'
  import Table from './Table.svelte'

  const { name, caption }: { name: string; caption: string } = $props()

  const rows = $derived(
    tableOf(name).rows.map(([upTo, result], place) => ({
      from: (tableOf(name).rows[place - 1]?.[0] ?? 0) + 1,
      upTo,
      result,
    })),
  )
</script>

<Table {caption} columns={[withSanity() ? 'd%' : 'Chance', 'Result', 'At the table']}>
  {#each rows as { from, upTo, result } (upTo)}
    <tr>
      <td class="roll">
        {#if !withSanity()}{upTo - from + 1}%{:else if from === upTo}{upTo}{:else}{from}–{upTo}{/if}
      </td>
      {#if typeof result !== 'string'}
        <th scope="row">Stranger still</th>
        <td>Roll on the table of {tableOf(result.table).results.toLowerCase()}.</td>
      {:else if rules().veiled.includes(result)}
        <th scope="row" class="muted"><s>{effectOf(result).name}</s></th>
        <td class="muted">Veiled in this campaign: roll again.</td>
      {:else}
        <th scope="row">{effectOf(result).name}</th>
        <td>{effectOf(result).meaning}</td>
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
