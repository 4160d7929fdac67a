<script lang="ts">
  import type { Snippet } from 'svelte'
  import { signed } from '../../shared/words'
  import { nameOf } from '../state'
  import RuleLink from '../ui/RuleLink.svelte'
  import Chance from './Chance.svelte'
  import type { SceneLabel } from './charts'
  import { mean, percent, type ShownOdds } from './figures'
  import SanityCharts from './SanityCharts.svelte'

  interface Props {
    characters: ShownOdds[]
    anyBreaks: number | null
    scenes: SceneLabel[]
    /** What it is to break. */
    breaking: string
    /** What the forecast takes for granted. */
    children: Snippet
  }

  const { characters, anyBreaks, scenes, breaking, children }: Props = $props()
  const id = $props.id()

  let picked = $state<string>()
  const mostAtRisk = $derived(characters.toSorted((a, b) => b.breaks - a.breaks)[0])
  const charted = $derived(characters.find(({ who }) => who === picked) ?? mostAtRisk)
  const named = $derived(characters[0]?.chances.map(({ name }) => name) ?? [])
</script>

{#if !charted}
  <p class="muted">Nobody in the party has a Sanity score.</p>
{:else}
  <div class="verdict">
    {#if anyBreaks === null}
      <h2>Nobody has any Sanity left to lose</h2>
    {:else}
      <h2><b>{percent(anyBreaks)}</b> that at least one of the party breaks</h2>
    {/if}
    <p class="muted">{breaking}</p>
  </div>

  <table>
    <thead>
      <tr class="caps">
        <th scope="col">Character</th>
        {#each ['Sanity', 'Mean loss', ...named, 'Breaks'] as heading (heading)}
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
          <td>{signed(odds.sanity)}</td>
          {#if odds.out}
            <td colspan={named.length + 2} class="muted">{odds.out}</td>
          {:else}
            <td>{mean(odds.meanLoss)}</td>
            {#each odds.chances as { name, chance } (name)}
              <td>
                {#if chance === null}<span class="muted">already</span>{:else}<Chance of={chance} />{/if}
              </td>
            {/each}
            <td><Chance of={odds.breaks} /></td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>

  <SanityCharts name={nameOf(charted.who)} odds={charted} {scenes} />

  <p class="muted">
    {@render children()}
    <RuleLink topic="forecasts">How forecasts work</RuleLink>
  </p>
{/if}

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
