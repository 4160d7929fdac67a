<script lang="ts">
  import type { EntryView } from '../../../shared/views'
  import { openDialog } from '../../state'
  import Button from '../../ui/Button.svelte'

  const { entry }: { entry: EntryView } = $props()
</script>

{#if entry.type === 'percentile/care'}
  <Button small onclick={() => openDialog(import('./ReportDialog.svelte'), { entry: entry.id })}>
    Report
  </Button>
{/if}
