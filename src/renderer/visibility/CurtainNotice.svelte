<script lang="ts">
  import MonitorOff from '@lucide/svelte/icons/monitor-off'
  import Button from '../ui/Button.svelte'
  import { curtainIsDown, toggleCurtain } from './controls'
</script>

{#if curtainIsDown()}
  <Button
    small
    variant="primary"
    icon={MonitorOff}
    title="The players see nothing. Click, or press B, to raise it."
    onclick={toggleCurtain}
  >
    Curtain down
  </Button>
{/if}
