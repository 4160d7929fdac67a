<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { onDestroy } from 'svelte'
  import { likeness } from '../../shared/horror'
  import { LIMITS } from '../../shared/limits'
  import { findLosses } from '../../shared/loss'
  import type { PlannedCheck } from '../../shared/rulesets/d20/horrors'
  import { chosen, party, table, threat } from '../state'
  import { selected } from '../state/selection.svelte'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { leaveField } from '../ui/field'
  import { creatureOf } from './check-form'
  import { check, draft } from './check.svelte'
  import LossField from './LossField.svelte'

  const MOST_BUTTONS = 6
  const id = $props.id()

  const refusal = $derived(draft.reading.ok ? null : draft.reading.refusal)
  const several = $derived(refusal?.code === 'several-losses' ? findLosses(draft.text) : [])
  const blanked = $derived(party().some((card) => card.mind?.blanked))
  const softens = $derived(table().rules.resistance !== 'off' || table().rules.habituation)
  const creature = $derived(softens && creatureOf(draft.form))
  /** In an order that playing one does not change. */
  const recent = $derived(table().recentChecks.toSorted((a, b) => likeness(a).localeCompare(likeness(b))))
  const nobody = $derived(party().length === 0 && 'Nobody is in the party.')

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    // Leaving the field gives the single keys back.
    if (draft.reading.ok) leaveField()
    void check(chosen())
  }

  onDestroy(() => (threat.value = null))

  function again(horror: PlannedCheck): void {
    draft.hold(horror)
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
      bind:this={draft.causeField}
      bind:value={draft.cause}
    />
    {#if softens}
      <Checkbox
        label="Creature"
        title="Resistance and habituation apply only to creatures"
        bind:value={() => draft.form.isCreature, (isCreature) => draft.adjust({ isCreature })}
      />
    {/if}
    {#if blanked}<Checkbox
        label="Lingering"
        title="Mind blank holds it until the spell ends"
        bind:value={() => draft.form.lingering, (lingering) => draft.adjust({ lingering })}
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
        Read as <b>{draft.reading.value}</b>{draft.reading.value.includes('/')
          ? ''
          : ', no check'}{#if creature && creature !== draft.cause.trim()}, counted as <bdi>
            {creature}
          </bdi>{/if}
      {:else if draft.text.trim() || draft.refused}
        {refusal?.message}
      {:else}
        Type what is lost on a success and on a failure, or paste it from the book.
      {/if}
    </p>
    {#if several.length > 0}
      {#each several.slice(0, MOST_BUTTONS) as loss (loss)}
        <Button small onclick={() => draft.adjust({ text: loss })}>{loss}</Button>
      {/each}
    {:else if recent.length > 0 && (!refusal || !draft.text.trim())}
      <span class="caps">Again</span>
      {#each recent as horror (likeness(horror))}
        {const { loss, cause, creature } = $derived(horror)}
        <Button
          small
          title="Check {selected().length > 0 ? 'the selected' : 'everyone'} against {cause
            ? `${cause}, `
            : ''}{loss}"
          disabled={nobody}
          onclick={() => again(horror)}
          onpointerenter={() => (threat.value = { loss, creature })}
          onpointerleave={() => (threat.value = null)}
        >
          {#if cause}<bdi class="recent muted">{cause}</bdi>{/if}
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

  bdi.recent {
    max-width: 4.5rem;
  }
</style>
