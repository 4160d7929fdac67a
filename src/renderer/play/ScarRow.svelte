<script lang="ts">
  import type { AnnotationOf } from '../../shared/annotations'
  import { capital } from '../../shared/words'
  import { dateOf } from '../state/calendar'
  import type { Scar } from '../../shared/views'
  import { annotate } from '../state'
  import { write } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import Reveal from '../ui/Reveal.svelte'
  import TextField from '../ui/TextField.svelte'

  const { scar }: { scar: Scar } = $props()
  const { id, text, status, revealed, clock } = $derived(scar)

  const dismissed = $derived(status === 'dismissed')
  const change = (changes: Omit<AnnotationOf<'scar'>, 'about' | 'id'>): unknown =>
    annotate({ about: 'scar', id, ...changes })
</script>

<li>
  <span class="caps">{capital(dateOf(clock))}</span>
  {#if dismissed}
    <s class="muted">{text}</s>
  {:else}
    <TextField
      label="Scar of {dateOf(clock)}"
      hideLabel
      value={text}
      onsave={(text, over) => write({ about: 'scar', id, text }, over)}
    />
  {/if}
  <div class="row no-print">
    {#if !dismissed}
      <Reveal {revealed} what={text} onchange={(revealed) => change({ revealed })} />
      <Button
        small
        pressed={status === 'kept'}
        onclick={() => change({ status: status === 'kept' ? 'fresh' : 'kept' })}
      >
        {status === 'kept' ? 'Kept' : 'Keep'}
      </Button>
    {/if}
    <Button small onclick={() => change({ status: dismissed ? 'kept' : 'dismissed' })}>
      {dismissed ? 'Restore' : 'Dismiss'}
    </Button>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(3.5rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
  }
</style>
