<script lang="ts">
  import Share from 'lucide-static/icons/message-square-share.svg?icon'
  import type { EntryView } from '../../shared/views'
  import Menu from '../ui/Menu.svelte'
  import { sharingItems } from './sharing'

  const { entry }: { entry: EntryView } = $props()
</script>

{#if entry.lines.some(({ who }) => who)}
  <Menu label="Copy or whisper" icon={Share} iconOnly small items={sharingItems(entry)} />
{/if}
