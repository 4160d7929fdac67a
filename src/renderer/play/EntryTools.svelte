<script lang="ts">
  import type { EntryView } from '../../shared/views'
  import { annotate } from '../state'
  import Reveal from '../ui/Reveal.svelte'
  import RuleLink from '../ui/RuleLink.svelte'

  /** `rule` links to the rule behind the gravest line. */
  const { entry, rule }: { entry: EntryView; rule?: boolean } = $props()

  const topic = $derived((entry.lines.find((line) => line.tone === 'grave') ?? entry.lines[0])?.topic)
</script>

{#if entry.cause}
  <Reveal
    revealed={entry.revealed}
    what="what they saw"
    onchange={(revealed) => annotate({ about: 'entry', id: entry.id, revealed })}
  />
{/if}
{#if rule && topic}<RuleLink {topic} />{/if}
