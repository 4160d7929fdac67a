<script lang="ts">
  import type { DowntimeReport } from '../../../shared/rulesets/d20/views'
  import { signed } from '../../../shared/words'
  import Pager from '../../ui/Pager.svelte'

  const { report }: { report: DowntimeReport } = $props()
  const { diary, patients } = $derived(report)

  const PAGE = 60
  const OUTCOMES = { gain: '+1', nothing: '', relapse: 'relapse' }
  let offset = $state(0)
</script>

<div class="spread">
  <h3>Day by day</h3>
  {#if patients.length > 0}<small class="muted">
      Sanity at the day’s end, with the Heal check in brackets.
    </small>{/if}
</div>
{#key offset}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="diary" role="region" aria-label="Day by day" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>Day</th>
          <th>Hours</th>
          {#each patients as { who, name } (who)}<th title={name}><bdi>{name}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each diary.slice(offset, offset + PAGE) as { day, hours, treated, notes } (day)}
          <tr>
            <th scope="row" rowspan={notes.length > 0 ? 2 : 1}>{day}</th>
            <td>{hours || '–'}</td>
            {#each patients as { who } (who)}
              {const visit = $derived(treated.find((each) => each.who === who))}
              <td class={visit?.outcome}>
                {#if visit}
                  {signed(visit.sanity)}
                  <small class="muted">
                    ({visit.outcome === 'relapse' ? `natural ${visit.roll}` : signed(visit.total)})
                  </small>
                  <b>{OUTCOMES[visit.outcome]}</b>
                {:else}–{/if}
              </td>
            {/each}
          </tr>
          {#if notes.length > 0}
            <tr><td class="notes" colspan={patients.length + 1}>{notes.join(' ')}</td></tr>
          {/if}
        {/each}
      </tbody>
    </table>
  </div>
{/key}
<Pager size={PAGE} more={offset + PAGE < diary.length} bind:offset />

<style>
  .diary {
    max-height: max(15rem, 32vh);
    overflow: auto;
    font-size: var(--text-s);
  }

  thead th {
    position: sticky;
    top: 0;
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    background: var(--panel);
  }

  tbody th {
    vertical-align: top;
  }

  td {
    white-space: nowrap;
  }

  .gain b {
    color: var(--good);
  }

  .relapse b {
    color: var(--grave);
  }

  .notes {
    font-family: var(--font-book);
    font-style: italic;
    white-space: normal;
  }
</style>
