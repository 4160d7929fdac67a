<script lang="ts">
  import { act, nameOf } from '../../state'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { cardOf, mindedAmong } from './cards'

  const { who }: { who: string[] } = $props()

  const rows = $derived(
    who.flatMap((id) => (cardOf(id)?.mind?.habituation ?? []).map((row) => ({ id, ...row }))),
  )
</script>

<Dialog
  done
  wide={rows.length > 0}
  title="Habituation"
  description="What each kind of creature has taken in this session."
>
  {#if rows.length > 0}
    <table>
      <thead>
        <tr><th>Character</th><th>Creature</th><th>Points</th><th><span class="sr-only">Reset</span></th></tr>
      </thead>
      <tbody>
        {#each rows as { id, creature, points } (`${id} ${creature}`)}
          <tr>
            <th scope="row"><bdi>{nameOf(id)}</bdi></th>
            <td><bdi>{creature}</bdi></td>
            <td>{points}</td>
            <td class="end">
              <Button
                small
                label="Reset {creature} for {nameOf(id)}"
                onclick={() => act({ type: 'reset-habituation', who: [id], creature })}
              >
                Reset
              </Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="prose">Nothing yet. It builds up from checks against creatures in the horror library.</p>
  {/if}
  {#snippet footer()}
    {#if rows.length > 1}
      <Button onclick={() => act({ type: 'reset-habituation', who: mindedAmong(who) })}>Reset all</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .end {
    text-align: end;
  }
</style>
