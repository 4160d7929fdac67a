<script lang="ts">
  import { sharedRulesets } from '../../shared/rulesets/choosing'
  import { openDialog, table } from '../state'
  import { ownTables } from '../state/roll-tables'
  import Button from '../ui/Button.svelte'
  import Veils from './Veils.svelte'

  const tables = $derived(
    new Map(sharedRulesets(table().rulesets).flatMap(({ tables }) => Object.entries(tables))),
  )
</script>

<div class="tables">
  {#each tables as [name, { results }] (name)}
    <fieldset>
      <legend>{results}</legend>
      <div class="row">
        <Button
          small
          label="Edit the table: {results}"
          onclick={() => openDialog(import('./TableDialog.svelte'), { table: name })}
        >
          Edit the table…
        </Button>
        {#if name in ownTables()}<span class="caps">Your own</span>{/if}
      </div>
      <Veils {name} />
    </fieldset>
  {/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-4);
  }

  .row {
    margin-bottom: var(--space-1);
  }
</style>
