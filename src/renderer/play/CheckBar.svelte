<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import { onDestroy, type Snippet } from 'svelte'
  import { likeness } from '../../shared/horror'
  import { LIMITS } from '../../shared/limits'
  import { findLosses } from '../../shared/loss'
  import { atModifier } from '../../shared/threat'
  import { chosen, party, threat } from '../state'
  import { selected } from '../state/selection.svelte'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { leaveField } from '../ui/field'
  import { creatureOf, modifierOf } from './check-form'
  import type { LossCheck, LossCheckThreat } from './loss-check.svelte'
  import LossField from './LossField.svelte'

  interface Props {
    draft: LossCheck
    /** Why it matters whether the horror is a creature. With none, the GM is not asked. */
    whyCreature?: string
    /** The ruleset's own fields, which it keeps in `draft.form.own`. */
    children?: Snippet
    /** What is wrong with those, said in place of the reading. */
    problem?: string
  }

  const { draft, whyCreature, children, problem }: Props = $props()

  const MOST_BUTTONS = 6
  const id = $props.id()

  let modifying = $state(false)

  const refusal = $derived(draft.reading.ok ? null : draft.reading.refusal)
  const several = $derived(refusal?.code === 'several-losses' ? findLosses(draft.form.text) : [])
  const creature = $derived(whyCreature && creatureOf(draft.form))
  /** In an order that playing one does not change. */
  const recent = $derived(draft.rules.recent().toSorted((a, b) => (likeness(a) < likeness(b) ? -1 : 1)))
  const nobody = $derived(party().length === 0 && 'Nobody is in the party.')

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    // Leaving the field gives the single keys back.
    if (draft.reading.ok) leaveField()
    void draft.check(chosen())
  }

  onDestroy(() => (threat.value = null))

  function again(horror: LossCheckThreat): void {
    draft.hold(horror)
    threat.value = null
    void draft.check(chosen())
  }
</script>

<form {onsubmit}>
  <div class="row">
    <LossField {draft} {modifying} describedBy="{id}-reading" />
    <input
      class="input modifier"
      autocomplete="off"
      aria-label="Modifier"
      aria-describedby="{id}-reading"
      title="Added to the number to roll under: −20 is harder, +20 easier"
      placeholder="±0"
      bind:value={() => draft.form.modifier, (modifier) => draft.modify(modifier)}
      onfocus={() => (modifying = true)}
      onblur={() => (modifying = false)}
    />
    <label class="caps spare" for="{id}-cause">Cause</label>
    <input
      id="{id}-cause"
      class="input cause"
      aria-label="Cause"
      autocomplete="off"
      maxlength={LIMITS.name}
      placeholder="What they saw (optional)"
      {@attach (field) => void (draft.causeField = field)}
      bind:value={() => draft.form.cause, (cause) => draft.typeCause(cause)}
    />
    {#if whyCreature}
      <Checkbox
        label="Creature"
        title={whyCreature}
        bind:value={() => draft.form.isCreature, (isCreature) => draft.adjust({ isCreature })}
      />
    {/if}
    {@render children?.()}
    {#if draft.form.own.cut}
      <Checkbox
        label="Maximum −{draft.form.own.cut}"
        title="It cuts the maximum of whoever has not read it yet"
        bind:value={() => true, () => draft.adjust({ own: { ...draft.form.own, cut: undefined } })}
      />
    {/if}
    {#if selected().length > 0}
      <Button variant="primary" type="submit" icon={Dices}>Check {selected().length} selected</Button>
      <Button onclick={() => draft.check(party().map((card) => card.id))}>Check party</Button>
    {:else}
      <Button variant="primary" type="submit" icon={Dices} disabled={nobody}>Check party</Button>
    {/if}
  </div>
  <div class="row second">
    <p id="{id}-reading" class={draft.refused || problem ? 'problem' : 'muted'}>
      {#if problem}
        {problem}
      {:else if draft.reading.ok}
        Read as <b>{draft.reading.value}</b>{draft.reading.value.includes('/')
          ? atModifier(modifierOf(draft.form))
          : ', no check'}{#if creature && creature !== draft.form.cause.trim()}, counted as <bdi>
            {creature}
          </bdi>{/if}
      {:else if draft.form.text.trim() || draft.refused}
        {refusal?.message}
      {:else}
        Type what is lost on a success and on a failure, or paste it from the book.
      {/if}
    </p>
    {#if several.length > 0}
      {#each several.slice(0, MOST_BUTTONS) as loss (loss)}
        <Button small onclick={() => draft.adjust({ text: loss })}>{loss}</Button>
      {/each}
    {:else if recent.length > 0 && !problem && (!refusal || !draft.form.text.trim())}
      <span class="caps">Again</span>
      {#each recent as horror (likeness(horror))}
        {const { cause } = $derived(horror)}
        {const loss = $derived(horror.loss + atModifier(horror.modifier))}
        <Button
          small
          variant="quiet"
          class="again"
          title="Check {selected().length > 0 ? 'the selected' : 'everyone'} against {cause
            ? `${cause}, `
            : ''}{loss}"
          disabled={nobody}
          onclick={() => again(horror)}
          onpointerenter={() => (threat.value = horror)}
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

  .modifier {
    flex: none;
    width: 3rem;
    padding-inline: 0;
    text-align: center;
  }

  .cause {
    flex: 1 1 3rem;
    width: auto;
    text-overflow: ellipsis;
  }

  .second {
    gap: var(--space-1);
    min-height: 1.5rem;

    /* Their names shrink, so that the bar keeps its height. */
    &:has(:global(.again)) {
      flex-wrap: nowrap;
    }

    :global(.again) {
      flex: 0 1 auto;
      border-color: var(--rule);
    }
  }

  p {
    flex: 1 1 9rem;
    min-width: 7rem;
    font-size: var(--text-s);
  }

  b {
    color: var(--ink);
  }

  .recent {
    flex: none;
    max-width: 7rem;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  bdi.recent {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 5.5rem;
  }

  @media (width < 75rem) {
    .spare {
      display: none;
    }
  }
</style>
