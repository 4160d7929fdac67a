<script lang="ts">
  import type { EntryView } from '../../shared/views'
  import { annotate } from '../state'
  import { rulesets } from '../state/rulesets'
  import Reveal from '../ui/Reveal.svelte'
  import RuleLink from '../ui/RuleLink.svelte'
  import ShareMenu from '../visibility/ShareMenu.svelte'

  const { entry }: { entry: EntryView } = $props()

  const topic = $derived(
    (entry.lines.find((line) => line.tone === 'grave') ?? entry.lines.find((line) => line.topic))?.topic,
  )
</script>

{#each rulesets() as { id, play } (id)}<play.EntryTools {entry} />{/each}
{#if entry.cause}
  <Reveal
    revealed={entry.revealed}
    what="what they saw"
    onchange={(revealed) => annotate({ about: 'entry', id: entry.id, revealed })}
  />
{/if}
<ShareMenu {entry} />
{#if topic}<RuleLink {topic} />{/if}
