<script lang="ts">
  import { EFFECTS, TABLES, type TableName } from '../../shared/rulesets/d20/insanity'
  import { rules, withSanity } from './edition'
  import Table from './Table.svelte'

  const { name, caption }: { name: TableName; caption: string } = $props()

  const rows = $derived(
    TABLES[name].map(([upTo, result], place) => ({
      from: (TABLES[name][place - 1]?.[0] ?? 0) + 1,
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
      {#if result === 'longEffect'}
        <th scope="row">Stranger still</th>
        <td>Roll on the table of long episodes.</td>
      {:else if rules().veiled.includes(result)}
        <th scope="row" class="muted"><s>{EFFECTS[result].name}</s></th>
        <td class="muted">Veiled in this campaign: roll again.</td>
      {:else}
        <th scope="row">{EFFECTS[result].name}</th>
        <td>{EFFECTS[result].meaning}</td>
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
