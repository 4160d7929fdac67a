<script lang="ts">
  import type { TherapyGroup } from '../../../shared/rulesets/d20/commands'
  import type { TherapyOdds } from '../../../shared/rulesets/d20/odds'
  import { count } from '../../../shared/words'
  import { percent } from '../../forecast/figures'
  import { nameOf, query } from '../../state'

  const { group }: { group: TherapyGroup } = $props()
  const odds = query('forecast.therapy', () => (group.patients.length > 0 ? group : null))

  /** A smaller risk is always there, and would only be noise. */
  const WORTH_A_WORD = 0.001

  function outlookOf({ outlook, cap, days, slide }: TherapyOdds): string {
    const course = `${count(Math.round(days), 'day')} of therapy`
    const risk = `${percent(slide)} that a relapse starts the slide first`
    return {
      restored: 'has nothing to regain by therapy.',
      hopeless: 'cannot recover with this therapist, who can only cause relapses.',
      unlikely: `is not expected to recover: ${risk}, and otherwise about ${course}.`,
      expected: `can expect ${course} to reach ${cap}${slide < WORTH_A_WORD ? '' : `; ${risk}`}.`,
    }[outlook]
  }
</script>

{#if odds.value?.length}
  <ul aria-label="Expected recovery">
    {#each odds.value as patient (patient.who)}
      <li class={patient.outlook}><bdi>{nameOf(patient.who)}</bdi> {outlookOf(patient)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: var(--text-s);
    list-style: none;
  }

  bdi {
    color: var(--ink);
    font-weight: 700;
  }

  .unlikely,
  .hopeless {
    color: var(--bad);
  }
</style>
