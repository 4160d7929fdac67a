<script lang="ts">
  import Image from 'lucide-static/icons/image.svg?icon'
  import MonitorOff from 'lucide-static/icons/monitor-off.svg?icon'
  import { table } from '../state'
  import Button from '../ui/Button.svelte'
  import { curtainIsDown, takeNoticeDown, toggleCurtain } from './controls'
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
{:else if table().notice?.picture}
  <Button
    small
    icon={Image}
    title="It hides the party and the result. Click to take it down."
    onclick={takeNoticeDown}
  >
    Picture up
  </Button>
{/if}
