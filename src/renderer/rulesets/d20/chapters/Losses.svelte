<script lang="ts">
  import {
    CREATURE_LOSSES,
    SHOCKS,
    SIZES,
    SPELL_COSTS,
    TOMES,
  } from '../../../../shared/rulesets/d20/suggested-losses'
  import { LEVELS } from '../../../../shared/spell-levels'
  import { capital, keysOf } from '../../../../shared/words'
  import Table from '../../../reference/Table.svelte'

  const COSTS = keysOf(SPELL_COSTS)
</script>

<p>
  What should a horror cost? These figures are a place to start, and the horror library opens with them. A
  creature is priced by its type and its size; make it dearer if it is dreadful of its kind.
</p>
<Table wide caption="Creatures" columns={['Type', ...SIZES]}>
  {#each CREATURE_LOSSES as { types, losses, note } (types)}
    <tr>
      <th scope="row">
        {capital(types.join(', '))}{#if note}<small>{note}</small>{/if}
      </th>
      {#each losses as loss, size (size)}<td>{loss}</td>{/each}
    </tr>
  {/each}
</Table>
<Table caption="Shocks" columns={['What happens', 'Loss']}>
  {#each SHOCKS as { name, loss } (name)}<tr><th scope="row">{name}</th><td>{loss}</td></tr>{/each}
</Table>

<h3>Forbidden knowledge</h3>
<p>
  Where magic itself is a danger to the mind, the GM decides whether casting has a low, a moderate or an
  extreme cost. Learning a spell has a cost too. No check is allowed against either.
</p>
<Table caption="Spells" columns={['Spell level', ...COSTS.map(capital)]}>
  {#each LEVELS as level (level)}
    <tr>
      <th scope="row">{level}</th>{#each COSTS as cost (cost)}<td>{SPELL_COSTS[cost](level)}</td>{/each}
    </tr>
  {/each}
</Table>
<p>
  A tome is paid for twice, again with no check, and most fall between these two. Its losses linger, so mind
  blank only delays them.
</p>
<Table caption="Tomes" columns={['Tome', 'On opening', 'On finishing']}>
  {#each TOMES as { tome, opening, finishing } (tome)}
    <tr><th scope="row">{capital(tome)}</th><td>{opening}</td><td>{finishing}</td></tr>
  {/each}
</Table>
