<script lang="ts">
  import { makeDuration } from '../../../shared/time'
  import { count, signed } from '../../../shared/words'
  import { query } from '../../state'
  import Dialog from '../../ui/Dialog.svelte'
  import Diary from './Diary.svelte'

  const { entry }: { entry: number } = $props()

  const report = query('play.report', () => ({ entry }))
</script>

<Dialog done wide title="Downtime report">
  {#if report.value}
    {const { seconds, stopped, therapists, patients } = $derived(report.value)}
    {const anyLost = $derived(patients.some(({ lost }) => lost !== 0))}
    <p class="prose">
      {makeDuration(seconds)} passed.
      {therapists.map(({ name, hours }) => `${name} worked ${count(hours, 'hour')}.`).join(' ')}
    </p>
    {#if stopped}<p class="problem">{stopped}</p>{/if}
    {#if patients.length > 0}
      <table aria-label="Patients">
        <thead>
          <tr>
            <th>Patient</th><th>Sanity</th><th>Gains</th><th>Relapses</th>{#if anyLost}<th>
                Other losses
              </th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each patients as { who, name, from, to, gains, relapses, lost } (who)}
            <tr>
              <th scope="row"><bdi>{name}</bdi></th>
              <td>{signed(from)} → <b>{signed(to)}</b></td>
              <td>{gains}</td>
              <td>{relapses}</td>
              {#if anyLost}<td>{lost}</td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if report.value.diary.length > 0}<Diary report={report.value} />{/if}
  {:else if report.refusal}
    <p class="problem">{report.refusal.message}</p>
  {/if}
</Dialog>

<style>
  td {
    white-space: nowrap;
  }
</style>
