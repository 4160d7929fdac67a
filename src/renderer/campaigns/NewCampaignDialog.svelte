<script lang="ts">
  import { SYSTEMS, type System } from '../../shared/commands'
  import { ask } from '../state/ask.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import TextField from '../ui/TextField.svelte'
  import { thenPlay } from './opening'
  import { SYSTEM_WORDS } from './systems'

  let name = $state('')
  let system = $state<System>('d20')
</script>

<FormDialog
  title="New campaign"
  action="Create"
  submit={() => thenPlay(ask('campaigns.create', { name, system }))}
>
  <TextField label="Name" field="name" bind:value={name} />
  <fieldset>
    <legend>Which rules does it use?</legend>
    {#each SYSTEMS as option (option)}
      <label>
        <input type="radio" name="system" value={option} bind:group={system} />
        <strong>{SYSTEM_WORDS[option].name}</strong>
        <small>{SYSTEM_WORDS[option].about}</small>
      </label>
    {/each}
  </fieldset>
</FormDialog>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: var(--space-3);
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-wash);
    }
  }

  small {
    grid-column: 2;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
