<script lang="ts">
  import { nameOf } from '../state'
  import Dialog from '../ui/Dialog.svelte'
  import ScarList from './ScarList.svelte'

  const { who }: { who: string } = $props()
</script>

<Dialog done wide title="{nameOf(who)}’s scars" description="The players see only those that you reveal.">
  <ScarList {who} />
</Dialog>
