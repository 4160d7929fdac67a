<script lang="ts">
  import { untrack } from 'svelte'
  import type { ConditionView } from '../../shared/conditions'
  import type { Result } from '../../shared/result'
  import { DAY } from '../../shared/time'
  import { ask, nameOf, table } from '../state'
  import { write } from '../state/ask.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import DurationField from '../ui/DurationField.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import RuleLink from '../ui/RuleLink.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'

  const { who, condition }: { who: string; condition: ConditionView } = $props()
  const was = untrack(() => condition)
  const { id, key, standardName, secrecy, dormant } = was

  const ONSETS = [
    { value: 'now', label: 'Now' },
    { value: 'later', label: 'After a time' },
    { value: 'cue', label: 'On my cue' },
  ] as const
  const SEEN = {
    open: undefined,
    secret: was.revealed
      ? 'It is revealed, so the players see this name.'
      : 'The players see this name only if you reveal it.',
    private: 'The players never see it.',
  }

  const ownName = was.name === standardName ? '' : was.name
  const wait = typeof dormant?.showsAt === 'number' ? dormant.showsAt - table().clock : undefined
  let name = $state(ownName)
  let words = $state(was.words)
  let revealed = $state(secrecy === 'open' && was.publicName !== standardName)
  let onset = $state<(typeof ONSETS)[number]['value']>(!dormant ? 'now' : wait ? 'later' : 'cue')
  let seconds = $state(wait)

  async function save(): Promise<Result<void>> {
    if (onset === 'later' && !(seconds && seconds > 0))
      return { ok: false, refusal: { code: 'no-time', message: 'Say how long they wait.', field: 'showsAt' } }
    const showsAt = { now: null, cue: 'cue' as const, later: table().clock + (seconds ?? 0) }[onset]
    // Symptoms are put off first, so that the display never shows a name that is meant for later.
    const putOff =
      showsAt !== (dormant?.showsAt ?? null) &&
      (await ask('play.annotate', { about: 'insanity', id, showsAt }))
    if (putOff && !putOff.ok) return putOff
    return write({ about: 'wording', id: key, name, words, revealed }, [ownName, was.words])
  }
</script>

<FormDialog title="{nameOf(who)}: {standardName}" description={was.meaning} action="Save" submit={save}>
  {#if was.play}<p><b>How to play it.</b> {was.play}</p>{/if}
  <TextField
    label="Your name for it"
    field="annotation.name"
    placeholder={standardName}
    hint={SEEN[secrecy]}
    data-autofocus
    bind:value={name}
  />
  {#if was.prompts.length > 0}
    <div class="row" role="group" aria-label="Prompts">
      {#each was.prompts as prompt, place (place)}
        <button type="button" onclick={() => (name = prompt)}>{prompt}</button>
      {/each}
    </div>
  {/if}
  {#if secrecy === 'open'}
    <Checkbox label="The players see this name, in place of “{standardName}”" bind:value={revealed} />
  {/if}
  <TextField
    label="In your words"
    field="annotation.words"
    rows={3}
    hint={secrecy === 'private'
      ? undefined
      : 'Never on the display. Its own player reads this once you tell them.'}
    bind:value={words}
  />
  {#if was.severity === 'indefinite'}
    <Segmented
      label="Symptoms show"
      options={ONSETS}
      hint={onset === 'now' ? undefined : 'Its time runs meanwhile, and it stays off the display.'}
      bind:value={onset}
    />
    {#if onset === 'later'}<DurationField
        label="After"
        field="showsAt"
        unit={DAY}
        bind:value={seconds}
      />{/if}
  {/if}
  {#snippet extra()}
    <!-- Following it closes the form. -->
    {#if name === ownName && words === was.words}<RuleLink topic={was.topic}>Read the rule</RuleLink>{/if}
  {/snippet}
</FormDialog>

<style>
  .row {
    gap: var(--space-1);
  }

  button {
    padding: 0.125rem var(--space-2);
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-s);
    text-align: start;
    cursor: pointer;

    &:hover {
      background: var(--accent-wash);
    }
  }
</style>
