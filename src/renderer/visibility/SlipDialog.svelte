<script lang="ts">
  import Copy from 'lucide-static/icons/copy.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import type { Visibility } from '../../shared/annotations'
  import { preview } from '../print/actions'
  import { makeChatText } from '../print/chat'
  import Sections from '../print/Sections.svelte'
  import { annotate, nameOf, query, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { copyText } from '../ui/clipboard'
  import Dialog from '../ui/Dialog.svelte'
  import Select from '../ui/Select.svelte'
  import { LEVELS, optionsAfter } from './levels'

  const { who }: { who: string; close: () => void } = $props()

  const subject = $derived({ of: 'slip' as const, who })
  const confidences = query('players.secrets', () => ({ who }))
  const campaignLevel = $derived(table().ownVisibility)
  const slip = query('history.summary', () => subject)
  /** Until the answer comes, the slip may still hold what has just been taken back. */
  const unready = $derived(slip.loading ? 'The slip is still being written.' : slip.refusal?.message)
</script>

<Dialog
  title="For {nameOf(who)}’s player"
  description="What their slip and their phone say. Nobody else is told."
  wide
>
  {#if confidences.value}
    {const { secrets, level } = $derived(confidences.value)}
    {#each secrets as { about, id, name, told, revealed, dormant } (about + id)}
      <Checkbox
        label="Tell them{about === 'scar' ? ' of the scar' : ''}: {name}"
        hint={dormant
          ? 'They hear of it once its symptoms show.'
          : revealed
            ? 'You have revealed it to the whole table.'
            : undefined}
        value={told}
        onsave={(told) => annotate({ about, id, told })}
      />
    {/each}
    <Select
      label="They see their own character"
      options={optionsAfter(
        campaignLevel ? `Default (${LEVELS[campaignLevel].label.toLowerCase()})` : 'As on the display',
      )}
      value={level ?? 'default'}
      onsave={(level: Visibility | 'default') =>
        annotate({ about: 'character', id: who, ownVisibility: level === 'default' ? null : level })}
    />
  {/if}
  <section class="slip" aria-label="The slip">
    <Sections sections={slip.value?.sections ?? []} />
    {#if slip.value?.sections.length === 0}<p class="muted">There is nothing to tell yet.</p>{/if}
  </section>
  {#snippet footer()}
    <Button icon={Printer} onclick={() => preview(subject)}>Print the slip</Button>
    <Button
      variant="primary"
      icon={Copy}
      disabled={unready}
      onclick={() => slip.value && copyText(makeChatText(slip.value), `Copied for ${nameOf(who)}’s player.`)}
    >
      Copy the slip
    </Button>
  {/snippet}
</Dialog>

<style>
  .slip {
    --picture: 5em;
    --heading: var(--text-l);
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
</style>
