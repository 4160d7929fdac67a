<script lang="ts">
  import { disorderTable } from '../../../../shared/rulesets/bonds/disorders'
  import { SOURCE_NAMES, SOURCES } from '../../../../shared/rulesets/bonds/sources'
  import EffectTable from '../../../reference/EffectTable.svelte'
</script>

<p>
  A loss that leaves Sanity at or under the breaking point brings a <b>disorder</b>, rolled or chosen from its
  source’s table, and may strike out a motivation. The next breaking point is the new Sanity less POW. A
  disorder stays when Sanity recovers, can be gained twice, and is secret until the GM reveals it.
</p>
<p>
  The GM starts an <b>acute episode</b> of a disorder, outright or on a failed roll against Sanity, and ends it.
  The player may repress it.
</p>
{#each SOURCES as source (source)}
  <EffectTable name={disorderTable(source)} caption="After {SOURCE_NAMES[source]}" />
{/each}
