<script lang="ts">
  import type { SanityOdds } from '../../shared/api/forecast'
  import { list, signed } from '../../shared/words'
  import { cardOf, nameOf } from '../state'
  import RuleLink from '../ui/RuleLink.svelte'
  import Chance from './Chance.svelte'
  import type { SceneLabel } from './drawing'
  import { ALREADY, mean, percent } from './figures'
  import SanityCharts from './SanityCharts.svelte'

  interface Props {
    characters: (SanityOdds & { who: string })[]
    anyBreaks: number | null
    scenes: SceneLabel[]
  }

  const { characters, anyBreaks, scenes }: Props = $props()
  const id = $props.id()

  let picked = $state<string>()
  const mostAtRisk = $derived(characters.toSorted((a, b) => b.breaks - a.breaks)[0])
  const charted = $derived(characters.find(({ who }) => who === picked) ?? mostAtRisk)
  const blanked = $derived(characters.filter((odds) => odds.blanked).map(({ who }) => nameOf(who)))
</script>

<div class="verdict">
  {#if anyBreaks === null}
    <h2>Nobody has any Sanity left to lose</h2>
  {:else}
    <h2><b>{percent(anyBreaks)}</b> that at least one of the party breaks</h2>
  {/if}
  <p class="muted">
    To break is to go indefinitely insane, or to fall to 0 or less.
    {#if characters.some(({ already }) => already)}Only what this plan would add is counted.{/if}
  </p>
</div>

<table>
  <thead>
    <tr class="caps">
      <th scope="col">Character</th>
      {#each ['Sanity', 'Mean loss', 'Temporary', 'Indefinite', 'Zero', 'Breaks'] as heading (heading)}
        <th scope="col">{heading}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each characters as odds (odds.who)}
      <tr class={{ charted: odds === charted }}>
        <th scope="row">
          <label>
            <input type="radio" name={id} checked={odds === charted} onchange={() => (picked = odds.who)} />
            <bdi>{nameOf(odds.who)}</bdi>
          </label>
        </th>
        <td>{signed(cardOf(odds.who)?.mind?.sanity ?? 0)}</td>
        {#if odds.already === 'zero' || odds.already === 'permanent'}
          <td colspan="5" class="muted">{ALREADY[odds.already]}</td>
        {:else}
          <td>{mean(odds.meanLoss)}</td>
          <td><Chance of={odds.temporary} /></td>
          <td>
            {#if odds.already}<span class="muted">already</span>{:else}<Chance of={odds.indefinite} />{/if}
          </td>
          <td><Chance of={odds.zero} /></td>
          <td><Chance of={odds.breaks} /></td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

{#if charted}<SanityCharts name={nameOf(charted.who)} odds={charted} {scenes} />{/if}

<p class="muted">
  A scene’s losses share an hour, and scenes are more than an hour apart. Nobody recovers on the way, and the
  slide is left out.
  {#if characters.some(({ habituation }) => habituation)}Habituation counts only as far as it has already
    accrued.{/if}
  {#if blanked.length > 0}The mind blank on {list(blanked)} is left out.{/if}
  <RuleLink topic="forecasts">How forecasts work</RuleLink>
</p>

<style>
  h2 {
    font-size: var(--text-l);
  }

  b {
    color: var(--accent);
    font-family: var(--font-book);
    font-size: var(--text-xxl);
    line-height: 1;
  }

  p {
    font-size: var(--text-s);
  }

  thead th {
    font-size: var(--text-xs);
    font-weight: inherit;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.125rem var(--space-1);
  }

  td,
  th + th {
    min-width: 3.25rem;
    text-align: end;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.5rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .charted {
    background: var(--accent-wash);
  }
</style>
