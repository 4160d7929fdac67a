<script lang="ts">
  import type { EntryView } from '../../shared/views'
  import ReportDialog from '../rulesets/d20/ReportDialog.svelte'
  import { annotate, openDialog } from '../state'
  import Button from '../ui/Button.svelte'
  import Reveal from '../ui/Reveal.svelte'
  import RuleLink from '../ui/RuleLink.svelte'

  const { entry }: { entry: EntryView } = $props()

  const topic = $derived(
    (entry.lines.find((line) => line.tone === 'grave') ?? entry.lines.find((line) => line.topic))?.topic,
  )
</script>

{#if entry.type === 'downtime'}
  <Button small onclick={() => openDialog(ReportDialog, { entry: entry.id })}>Report</Button>
{/if}
{#if entry.cause}
  <Reveal
    revealed={entry.revealed}
    what="what they saw"
    onchange={(revealed) => annotate({ about: 'entry', id: entry.id, revealed })}
  />
{/if}
{#if topic}<RuleLink {topic} />{/if}
