<script lang="ts">
  import { cardOf, go } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import LazyChart from './LazyChart.svelte'

  const { who }: { who?: string } = $props()
</script>

<Dialog wide title="{who ? cardOf(who)?.name : 'The party'}’s history">
  <div class="chart"><LazyChart {who} /></div>
  {#snippet footer()}
    <Button onclick={() => go(who ? { screen: 'character', who } : { screen: 'archive' })}>
      The whole story
    </Button>
  {/snippet}
</Dialog>

<style>
  .chart {
    height: min(24rem, 55vh);
  }
</style>
