<script lang="ts">
  import type { Backup } from '../../shared/api/campaigns'
  import { makeDate, type Calendar } from '../../shared/calendar'
  import { capital, count } from '../../shared/words'
  import { ask } from '../state/ask.svelte'
  import { toast } from '../state/notices.svelte'
  import { query } from '../state/query.svelte'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { thenPlay } from './opening'

  const { id, name, calendar }: { id: string; name: string; calendar: Calendar | null } = $props()
  const recovery = query('campaigns.recoveryOptions', () => ({ id }))
  const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
  const REASONS: Record<Backup['reason'], string> = {
    automatic: 'Automatic',
    replaced: 'Replaced by a restore',
    longer: 'Kept when the journal was cut short',
    diverged: 'Kept when another version took its place',
    conflict: 'Another version, found in the folder',
  }
  let refused = $state<string>()
  let busy = false

  function whereIn({ session, clock }: NonNullable<Backup['game']>): string {
    const date = makeDate(clock, calendar)
    return session > 0 ? `Session ${session}, ${date}` : capital(date)
  }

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
  {#if refused || recovery.refusal}<p class="problem" role="alert">
      {refused ?? recovery.refusal?.message}
    </p>{/if}
  {#if recovery.value}
    {const { problem, records, backups } = $derived(recovery.value)}
    <!-- Only the latest: an earlier one may be of play that a restore has since given up. -->
    {const fuller = $derived(
      problem &&
        backups.slice(0, 1).find((backup) => backup.reason === 'automatic' && backup.records >= records),
    )}
    {#if problem}
      <p class="damage">{problem.message} Nothing has been touched.</p>
    {/if}
    <table>
      <thead>
        <tr><th>Saved</th><th>Game</th><th>Holds</th><th>Why</th><td></td></tr>
      </thead>
      <tbody>
        {#if records > 0}
          <tr>
            <th scope="row">{problem ? 'The part before the damage' : 'Now'}</th>
            <td></td>
            <td colspan="2">{count(records, 'change')}</td>
            <td class="tool">
              {#if problem}
                <Button small variant={fuller ? 'plain' : 'primary'} onclick={() => restore(null)}>
                  Keep this part
                </Button>
              {/if}
            </td>
          </tr>
        {/if}

        {#each backups as backup (backup.name)}
          <tr>
            <th scope="row">{WHEN.format(backup.at)}</th>
            <td>{backup.game ? whereIn(backup.game) : 'Damaged'}</td>
            <td>{count(backup.records, 'change')}</td>
            <td>{REASONS[backup.reason]}{backup === fuller ? ', and keeps the most' : ''}</td>
            <td class="tool">
              <Button
                small
                variant={backup === fuller ? 'primary' : 'plain'}
                label="Restore {WHEN.format(backup.at)}"
                onclick={() => restore(backup)}
              >
                Restore
              </Button>
            </td>
          </tr>
        {:else}
          <tr>
            <td colspan="5" class="muted"> There is no backup. </td>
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
