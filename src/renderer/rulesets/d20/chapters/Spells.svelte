<script lang="ts">
  import { SPELL_IDS, SPELLS, type Spell } from '../../../../shared/rulesets/d20/spells'
  import { rules } from '../../../reference/edition'
  import InForce from '../../../reference/InForce.svelte'
  import Table from '../../../reference/Table.svelte'

  const onPermanent: Record<Spell['onPermanent'], string> = $derived({
    refused: 'Cannot be cast',
    masks: 'Masks it',
    lifts: rules().permanentCures === 'five-spells' ? 'Lifts it' : 'Cannot be cast',
    'always-lifts': 'Lifts it',
  })
</script>

<p>
  Magic is the quick way back. A spell works its cures even on someone who has no points to regain, but never
  raises Sanity past the maximum, and never ends another spell. Half the maximum is rounded down, and whoever
  has more keeps it. A restoration spent on the mind does nothing else, and so cures no drain.
</p>
<Table caption="The spells" columns={['Spell', 'What it does', 'Permanent insanity']}>
  {#each SPELL_IDS as id (id)}
    {const spell = $derived(SPELLS[id])}
    <tr>
      <th scope="row">
        {spell.name}{#if spell.severalTargets}<small>Several targets</small>{/if}
      </th>
      <td>{spell.summary}</td>
      <td>{onPermanent[spell.onPermanent]}</td>
    </tr>
  {/each}
</Table>
<InForce name="permanentCures" />
<p>Restoration’s caster may choose to give fewer points, and pays only for those that are really regained.</p>

<h3>Mind blank</h3>
<p>
  While it lasts, horrors cost no Sanity and call for no roll, though gauges are marked as ever. A slide
  waits, and takes its next point a round after the spell ends.
</p>
<p>
  What is learned cannot be kept out for good. If the GM marks a loss as <b>lingering</b>, as for a forbidden
  book, it is rolled and put by, and when the spell ends everything put by strikes as a single loss. If mind
  blank or calm emotions is cast again, it runs to whichever end is later.
</p>

<h3>Atonement</h3>
<p>
  The GM picks out the past losses that came of one evil act, done unknowingly, and those points are given
  back. A loss can be atoned for only once, and any points that would pass the maximum are gone. If a quest or
  geas comes with the spell, the points wait until the GM says that it is done.
</p>
