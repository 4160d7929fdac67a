<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import Sparkles from 'lucide-static/icons/sparkles.svg?icon'
  import { onMount } from 'svelte'
  import { on } from 'svelte/events'
  import { LIMITS } from '../../../shared/limits'
  import { chosen, openDialog, query, threat } from '../../state'
  import { selected } from '../../state/selection.svelte'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import { leaveField } from '../../ui/field'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { gaugeOn, here, kindsOn, party, table } from './bearers'
  import { levelsAround, resistOptions } from './ladder'
  import { draft, oppose } from './oppose.svelte'
  import PowerDialog from './PowerDialog.svelte'
  import SizeDialog from './SizeDialog.svelte'

  const kinds = $derived(kindsOn(here()))
  const everyone = $derived(party().map(({ id }) => id))
  let focused = $state(false)
  let hovered = $state(false)
  const inUse = $derived(kinds.length > 0 && (focused || hovered))
  const preview = query('play.preview', () => (inUse ? { command: draft.command(chosen()) } : null))

  onMount(() => draft.resume())

  $effect(() => {
    if (!inUse) return
    threat.value = draft.command(everyone)
    return () => (threat.value = null)
  })

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    // Leaving the field gives the single keys back.
    leaveField()
    void oppose(chosen())
  }
</script>

{#if kinds.length === 0}
  <div class="bar row">
    <p class="invitation">An opposed action marks boxes on a gauge, and nobody in the party has one yet.</p>
    <Button
      variant="primary"
      disabled={everyone.length === 0 && 'Add a character first.'}
      onclick={() => openDialog(SizeDialog, { who: everyone })}
    >
      Give the party a gauge…
    </Button>
  </div>
{:else}
  <form
    {@attach (form) => on(form, 'keydown', ({ key }) => key === 'Escape' && leaveField())}
    class="bar"
    aria-label="Opposed action"
    {onsubmit}
    onfocusin={() => (focused = true)}
    onfocusout={() => (focused = false)}
    onpointerenter={() => (hovered = true)}
    onpointerleave={() => (hovered = false)}
  >
    <div class="row">
      <div class="choice"><Select label="Gauge" options={kinds} bind:value={draft.kind} /></div>
      <div class="choice opponent">
        <Select
          label="Opponent"
          options={levelsAround(draft.opponent)}
          bind:value={draft.opponent}
          {@attach (field: HTMLElement) => void (draft.field = field)}
        />
      </div>
      <div class="cause">
        <TextField
          label="Cause"
          maxlength={LIMITS.name}
          placeholder="What they face (optional)"
          bind:value={draft.cause}
        />
      </div>
      {#if selected().length > 0}
        <Button variant="primary" type="submit" icon={Dices}>Oppose {selected().length} selected</Button>
        <Button onclick={() => oppose(everyone)}>Oppose party</Button>
      {:else}
        <Button variant="primary" type="submit" icon={Dices}>Oppose party</Button>
      {/if}
    </div>
    <div class="row second">
      <div class={['choice', { unusual: draft.resist !== '' }]}>
        <Select label="Resist with" options={resistOptions(here(), draft.resist)} bind:value={draft.resist} />
      </div>
      <div class="factor">
        <NumberField label="Offence" title="Added to the margin" placeholder="0" bind:value={draft.offence} />
      </div>
      <div class="factor">
        <NumberField
          label="Defence"
          title="Taken off everyone’s margin, on top of each victim’s own defence"
          placeholder="0"
          bind:value={draft.defence}
        />
      </div>
      {#if table().rules.gaugePenalties}
        <Checkbox
          label="Penalties"
          title="Take each victim’s penalty on this gauge off their resisting trait"
          bind:value={draft.penalised}
        />
      {/if}
      <p class="problem" aria-live="polite">{preview.refusal?.message}</p>
      {#if here().some((card) => gaugeOn(card, 'psychic'))}
        <Button small icon={Sparkles} onclick={() => openDialog(PowerDialog, { who: chosen() })}>
          Psychic power…
        </Button>
      {/if}
    </div>
  </form>
{/if}

<style>
  .bar {
    min-height: 3.75rem;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);

    :global(.field) {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      column-gap: var(--space-2);
    }

    /* The line beneath gives the reason, so that the bar keeps its height. */
    :global(.field .note) {
      display: none;
    }
  }

  .invitation {
    flex: 1 1 12rem;
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-style: italic;
  }

  .choice :global(select) {
    max-width: 9rem;
  }

  .opponent :global(select) {
    font-weight: 700;
  }

  /* It stays from one roll to the next, and is easily forgotten. */
  .unusual :global(select) {
    border-color: var(--accent);
    font-weight: 700;
  }

  .cause {
    flex: 1 1 7rem;
  }

  .second {
    --control: 1.5rem;
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-s);

    :global(.input) {
      padding-block: 0;
    }

    p {
      flex: 1 1 9rem;
      min-width: 0;
      line-height: 1.1;
    }
  }

  .factor :global(input) {
    width: 2.75rem;
  }

  @media (width < 56rem) {
    .row:not(.second) .choice :global(select) {
      max-width: 6rem;
    }

    .second p:empty {
      flex-basis: 0;
    }
  }
</style>
