<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { onDestroy } from 'svelte'
  import { LIMITS } from '../../shared/limits'
  import { findLosses } from '../../shared/loss'
  import { chosen, party, table, threat } from '../state'
  import { selected } from '../state/selection.svelte'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { leaveField } from '../ui/field'
  import { check, draft } from './check.svelte'
  import LossField from './LossField.svelte'

  const MOST_BUTTONS = 6
  const id = $props.id()

  const refusal = $derived(draft.reading.ok ? null : draft.reading.refusal)
  const several = $derived(refusal?.code === 'several-losses' ? findLosses(draft.text) : [])
  const blanked = $derived(party().some((card) => card.mind?.blanked))
  const nobody = $derived(party().length === 0 && 'Nobody is in the party.')

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    // Leaving the field gives the single keys back.
    if (draft.reading.ok) leaveField()
    void check(chosen())
  }

  onDestroy(() => (threat.value = null))

  function again(loss: string): void {
    draft.text = loss
    threat.value = null
    void check(chosen())
  }
</script>

<form {onsubmit}>
  <div class="row">
    <LossField describedBy="{id}-reading" />
    <label class="caps" for="{id}-cause">Cause</label>
    <input
      id="{id}-cause"
      class="input cause"
      autocomplete="off"
      maxlength={LIMITS.name}
      placeholder="What they saw (optional)"
      bind:value={draft.cause}
    />
    {#if blanked}<Checkbox
        label="Lingering"
        title="Mind blank holds it until the spell ends"
        bind:value={draft.lingering}
      />{/if}
    {#if selected().length > 0}
      <Button variant="primary" type="submit" icon={Dices}>Check {selected().length} selected</Button>
      <Button onclick={() => check(party().map((card) => card.id))}>Check party</Button>
    {:else}
      <Button variant="primary" type="submit" icon={Dices} disabled={nobody}>Check party</Button>
    {/if}
  </div>
  <div class="row second">
    <p id="{id}-reading" class={draft.refused ? 'problem' : 'muted'}>
      {#if draft.reading.ok}
        Read as <b>{draft.reading.value}</b>{draft.reading.value.includes('/') ? '' : ', no check'}
      {:else if draft.text.trim() || draft.refused}
        {refusal?.message}
      {:else}
        Type what is lost on a success and on a failure, or paste it from the book.
      {/if}
    </p>
    {#if several.length > 0}
      {#each several.slice(0, MOST_BUTTONS) as loss (loss)}
        <Button small onclick={() => (draft.text = loss)}>{loss}</Button>
      {/each}
    {:else if table().recentLosses.length > 0 && (!refusal || !draft.text.trim())}
      <span class="caps">Again</span>
      {#each table().recentLosses.slice(0, MOST_BUTTONS).toSorted() as loss (loss)}
        <Button
          small
          title="Check {selected().length > 0 ? 'the selected' : 'everyone'} against {loss}"
          disabled={nobody}
          onclick={() => again(loss)}
          onpointerenter={() => (threat.value = { loss })}
          onpointerleave={() => (threat.value = null)}
        >
          <span class="recent">{loss}</span>
        </Button>
      {/each}
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .cause {
    flex: 1 1 6rem;
    width: auto;
  }

  .second {
    gap: var(--space-1);
    min-height: 1.5rem;
  }

  p {
    flex: 1 1 9rem;
    min-width: 0;
    font-size: var(--text-s);
  }

  b {
    color: var(--ink);
  }

  .recent {
    max-width: 7rem;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
