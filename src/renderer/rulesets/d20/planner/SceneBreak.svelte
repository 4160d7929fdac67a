<script lang="ts">
  import { letHourPass } from '../../../forecast/editing'
  import { party } from '../cards'
  import Button from '../../../ui/Button.svelte'
</script>

<!-- Running a horror does not move the clock, so the last scene's hour may still be running. -->
{#if party().some(({ mind }) => mind?.tally?.points)}
  <div class="spread">
    <p class="muted">The last hour’s losses still count.</p>
    <Button small variant="primary" onclick={letHourPass}>Let an hour pass</Button>
  </div>
{/if}
