<script lang="ts">
  import { GAUGE_KINDS, LADDER, type GaugeKind } from '../../../../shared/rulesets/gauges/fudge'
  import { modifier, signed } from '../../../../shared/words'
  import { rules } from '../../../reference/edition'
  import EffectTable from '../../../reference/EffectTable.svelte'
  import InForce from '../../../reference/InForce.svelte'
  import Table from '../../../reference/Table.svelte'
  import { hasTable } from '../../../state/table.svelte'
  import { table } from '../bearers'

  const FAIR = LADDER.indexOf('Fair')
  const kinds: readonly (GaugeKind & { custom?: boolean })[] = $derived(
    hasTable() ? table().gaugeKinds : GAUGE_KINDS,
  )
</script>

<p>
  Fudge keeps the toll of horror on <b>gauges</b>: five rows of boxes, each row a level worse than the one
  before. A character can have several, and each stands alone. Traits are named from the ladder, and can run
  off either end of it.
</p>
<Table caption="The ladder" columns={LADDER}>
  <tr>
    {#each LADDER as word, rung (word)}<td>{rung === FAIR ? 0 : modifier(rung - FAIR)}</td>{/each}
  </tr>
</Table>

<h3>Boxes and marks</h3>
<p>
  Every row has four boxes plus the trait that governs the gauge, and never fewer than one: a Good trait gives
  five. Where two traits govern it, count the boxes for each and add them. The GM may double the number, or
  name one outright. If a trait changes, the rows grow or shrink and the marks remain.
</p>
<p>
  Boxes are marked in order, and a character is at a level as long as even one of its boxes is marked. The
  fifth level has no end: marks past its last box are still counted. Beyond it lies a <b>final state</b>,
  which is the GM’s to declare and to take back. Recovery has no set pace. The GM erases marks, latest first,
  as the story earns it.
</p>
<p>
  The first level is only a mood, and by the fourth a character can do next to nothing. Each gauge shows its
  penalty, which is optional and for the GM to apply. The <b>Penalties</b> switch on an opposed action takes that
  gauge’s off the resisting trait.
</p>
<InForce name="gaugePenalties" />

<h3>The opposed action</h3>
<p>
  The horror and the character each roll <b>4dF</b>, four dice that show −1, 0 or +1, and add a trait. The
  character may resist with any trait that fits. If they tie or win, nothing is marked. If they lose, take the
  margin, add the horror’s offensive factor and subtract the victim’s own defensive one, such as an amulet’s,
  which is kept with each gauge: that many boxes are marked, if any are left.
</p>
<p>
  Someone who uses a psychic power runs the same risk, and marks stress by the margin of their failure, with
  any modifiers.
</p>

<p>
  Sanity is usually governed by a mental trait, Soul by a spiritual one, and Psychic by the psychic trait
  itself. Setback serves for anything else that wears a character down, and its words can stand in for any
  other gauge’s.
</p>

<h3>The gauges</h3>
<p>These are the gauges in play. The GM can make others in Settings, with levels of their own.</p>
{#each kinds as { id, name, custom, clear, levels, final, finalNote, covers } (id)}
  <Table
    caption="{name}{custom ? ' (this campaign’s own)' : ''}"
    columns={['Level', 'State', 'Penalty', 'At the table']}
  >
    <tr>
      <td>0</td><th scope="row">{clear}</th><td></td><td>
        No marks.{covers && ` Penalties cover ${covers}.`}
      </td>
    </tr>
    {#each levels as { name, penalty, note }, place (place)}
      <tr>
        <td>{place + 1}</td>
        <th scope="row">{name}</th>
        <td>{rules().gaugePenalties && penalty ? signed(penalty) : ''}</td>
        <td>{note}</td>
      </tr>
    {/each}
    <tr><td>Final</td><th scope="row">{final}</th><td></td><td>{finalNote}</td></tr>
  </Table>
{/each}
<EffectTable name="disorder" caption="Forms for an Insane character" />
