<script lang="ts">
  import type { Backup } from '../../shared/api/campaigns'
  import { count } from '../../shared/words'
  import { ask } from '../state/ask.svelte'
  import { toast } from '../state/notices.svelte'
  import { query } from '../state/query.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { thenPlay } from './opening'

  const { id, name }: { id: string; name: string } = $props()
  const ways = query('campaigns.waysBack', () => ({ id }))
  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  let refused = $state<string>()
  let busy = false

  async function restore(backup: Backup | null): Promise<void> {
    if (busy) return
    busy = true
    const result = await thenPlay(ask('campaigns.restore', { id, backup: backup?.name ?? null }))
    busy = false
    if (result.ok) toast('Restored. What it replaced is kept among the backups.')
    else refused = result.refusal.message
  }
</script>

<Dialog
  title="Backups of {name}"
  description="Restoring saves the present as a backup first, so you can always come back to it."
  wide
>
  {#if refused || ways.refusal}<p class="problem" role="alert">{refused ?? ways.refusal?.message}</p>{/if}
  {#if ways.value}
    {const { problem, records, backups } = $derived(ways.value)}
    {#if problem}
      <div class="damage spread">
        <p>{problem.message} The file has been left as it is.</p>
        {#if records > 0}
          <Button onclick={() => restore(null)}>Keep the {count(records, 'change')} before the damage</Button>
        {/if}
      </div>
    {/if}
    <table>
      <thead>
        <tr><th>Saved</th><th>Holds</th><th>Why</th><td></td></tr>
      </thead>
      <tbody>
        {#if !problem}
          <tr><th scope="row">Now</th><td colspan="3">{count(records, 'change')}</td></tr>
        {/if}
        {#each backups as backup (backup.name)}
          <tr>
            <th scope="row">{WHEN.format(backup.at)}</th>
            <td>{count(backup.records, 'change')}</td>
            <td>{backup.reason === 'automatic' ? 'Automatic' : 'Replaced by a restore'}</td>
            <td class="tool"><Button small onclick={() => restore(backup)}>Restore</Button></td>
          </tr>
        {:else}
          <tr>
            <td colspan="4" class="muted">
              There is no backup yet. One is made whenever the campaign is opened.
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  .damage {
    padding: var(--space-3);
    border-left: 3px solid var(--grave);
    background: var(--grave-wash);
  }

  thead td {
    border-bottom-color: var(--rule-strong);
  }

  tbody th {
    font-weight: 400;
  }

  .tool {
    text-align: end;
  }
</style>
