<script lang="ts">
  import { act } from '../../../state'
  import Button from '../../../ui/Button.svelte'
  import { isReachable, party } from '../cards'

  const who = $derived(
    party()
      .filter(isReachable)
      .map(({ id }) => id),
  )
</script>

{#if party().some(({ percentile }) => percentile?.tally?.points)}
  <div class="spread">
    <p class="muted">Today’s losses still count.</p>
    <Button small variant="primary" onclick={() => act({ type: 'percentile/rest', who })}>Safe rest</Button>
  </div>
{/if}
