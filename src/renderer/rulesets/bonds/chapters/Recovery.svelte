<script lang="ts">
  import { DEGREES, PURSUITS } from '../../../../shared/rulesets/bonds/pursuits'
  import { capital } from '../../../../shared/words'
  import Table from '../../../reference/Table.svelte'
  import { amountOf, PRICES, targetOf } from '../pursuits'
</script>

<p>
  <b>A night’s sleep</b> takes 8 hours, restores 1d6 Willpower and ends exhaustion. After an insanity or a new disorder,
  the GM may call for a roll against Sanity to sleep at all.
</p>
<p><b>An award</b> is points or dice of Sanity, up to the maximum.</p>
<p>
  <b>A home scene</b> gives each agent one pursuit, and takes no time by itself. Its d% has criticals and fumbles,
  and 01 always passes and 100 always fails. Sanity gained at home stops at five times POW, or the maximum if that
  is lower. Sanity lost there tests the breaking point, on the helplessness table, and nothing else.
</p>
<p>
  Each pursuit names an unbroken bond. An agent who has none pays nothing, and has no responsibilities. A
  critical in either therapy may put a disorder into remission.
</p>
<Table
  wide
  caption="What a pursuit does to Sanity"
  columns={['Pursuit', 'Against', ...DEGREES.map(capital), 'The bond']}
>
  {#each Object.values(PURSUITS) as pursuit (pursuit.name)}
    <tr>
      <th scope="row">{pursuit.name}</th>
      <td>{targetOf(pursuit)}</td>
      {#each pursuit.sanity as amount, place (place)}<td>{amount === 0 ? '' : amountOf(amount)}</td>{/each}
      <td>
        {typeof pursuit.bond === 'string'
          ? PRICES[pursuit.bond]
          : `${pursuit.bond.map(amountOf).join(', ')} in turn, up to CHA.`}
      </td>
    </tr>
  {/each}
</Table>
