<script lang="ts">
  import { untrack } from 'svelte'
  import { effectOf } from '../../shared/roll-tables'
  import { amend } from '../state'
  import { offeredEffects } from '../state/roll-tables'
  import FormDialog from '../ui/FormDialog.svelte'

  interface Props {
    entry: number
    who: string
    name: string
    table: string
    effect: string | null
  }

  const { entry, who, name, table, effect: present }: Props = $props()

  let picked = $state(untrack(() => present))
  const offered = $derived(offeredEffects(table))
</script>

<FormDialog
  wide
  title="What befalls {name}"
  description={table === 'disorder'
    ? 'It will last for months, so it is best agreed with the player.'
    : undefined}
  action="Choose"
  submit={() => amend(entry, { change: 'effect', who, table, effect: picked })}
>
  <div class="effects" role="radiogroup" aria-label="Effect">
    {#each offered as id (id)}
      <label>
        <input type="radio" name="effect" value={id} bind:group={picked} />
        <b>{effectOf(id).name}</b>
        <span class="muted">{effectOf(id).meaning}</span>
      </label>
    {/each}
  </div>
</FormDialog>

<style>
  .effects {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    gap: 0 var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      background: var(--accent-wash);
    }
  }

  span {
    grid-column: 2;
    font-size: var(--text-s);
  }
</style>
