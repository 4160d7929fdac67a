<script lang="ts">
  import type { GaugeKind } from '../../../../shared/rulesets/gauges/fudge'
  import type { GaugeOdds } from '../../../../shared/rulesets/gauges/odds'
  import Chance from '../../../forecast/Chance.svelte'
  import { nameOf } from '../../../state'
  import { isGrave } from './oppositions'

  const { kind, gauges }: { kind: GaugeKind; gauges: (GaugeOdds & { who: string })[] } = $props()
  const id = $props.id()
  const levels = $derived([kind.clear, ...kind.levels.map(({ name }) => name)])
</script>

<h2 {id}>Where <bdi>{kind.name}</bdi> may end</h2>
<table aria-labelledby={id}>
  <thead>
    <tr>
      <th scope="col" class="who">Character</th>
      {#each levels as name, level (level)}<th scope="col" class="level"><bdi>{name}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each gauges as gauge (gauge.who)}
      <tr>
        <th scope="row"><bdi>{nameOf(gauge.who)}</bdi></th>
        {#if gauge.problem}
          <td class="problem" colspan={levels.length}>{gauge.problem}</td>
        {:else}
          {#each levels.keys() as level (level)}
            <td class="level">
              <Chance
                of={gauge.levels.find((end) => end.level === level)?.chance ?? 0}
                danger={isGrave(level)}
              />
            </td>
          {/each}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  h2 {
    font-size: var(--text-l);
  }

  table {
    table-layout: fixed;
  }

  th {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .who {
    width: 24%;
  }

  .level {
    padding-inline: 0;
    text-align: center;
  }

  thead .level {
    font-family: inherit;
    font-size: var(--text-xs);
    letter-spacing: 0;
  }
</style>
