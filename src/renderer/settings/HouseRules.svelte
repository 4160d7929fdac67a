<script lang="ts">
  import { usesGauges, usesSanity } from '../state'
  import { houseRulesFor } from './house-rules'
  import HouseRuleRow from './HouseRuleRow.svelte'
</script>

<div>
  {#each houseRulesFor({ d20: usesSanity(), fudge: usesGauges() }) as name (name)}<HouseRuleRow
      {name}
    />{/each}
</div>
