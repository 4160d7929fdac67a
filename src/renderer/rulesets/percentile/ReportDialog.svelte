<script lang="ts">
  import { SETTING_NAMES } from '../../../shared/rulesets/percentile/care'
  import type { CareMonth } from '../../../shared/rulesets/percentile/views'
  import { modifier } from '../../../shared/words'
  import { query } from '../../state'
  import Dialog from '../../ui/Dialog.svelte'

  const { entry }: { entry: number } = $props()

  const report = query('percentile.report', () => ({ entry }))

  function told({ outcome, change, cured }: CareMonth): string {
    const words = {
      gain: modifier(change),
      nothing: 'no change',
      setback: `setback ${modifier(change)}`,
      lost: 'month lost',
    }
    return words[outcome] + (cured ? ', cured' : '')
  }
</script>

<Dialog
  done
  wide
  title="Care report"
  description="Sanity at each month’s end, with the care roll in brackets."
>
  {#if report.value}
    {const { months, patients } = $derived(report.value)}
    <ul>
      {#each patients as { who, name, setting, from, to, verdict } (who)}
        <li>
          <b><bdi>{name}</bdi></b>, {SETTING_NAMES[setting].toLowerCase()}: {from} → <b>{to}</b>. {verdict &&
            `${verdict}.`}
        </li>
      {/each}
    </ul>
    <table aria-label="Month by month">
      <thead>
        <tr>
          <th>Month</th>{#each patients as { who, name } (who)}<th><bdi>{name}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each { length: months }, place (place)}
          <tr>
            <th scope="row">{place + 1}</th>
            {#each patients as patient (patient.who)}
              {const month = $derived(patient.months[place])}
              <td>
                {#if month}
                  <b>{month.sanity}</b>
                  <span class={{ problem: month.outcome === 'setback' }}>{told(month)}</span>
                  {#if month.roll}<small class="muted">({month.roll})</small>{/if}
                {:else}–{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if report.refusal}
    <p class="problem">{report.refusal.message}</p>
  {/if}
</Dialog>
