<script lang="ts">
  import { nameOf } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ScarList from './ScarList.svelte'

  const { who, close }: { who: string; close: () => void } = $props()
</script>

<Dialog wide title="{nameOf(who)}’s scars" description="The players see only those that you reveal.">
  <ScarList {who} />
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
