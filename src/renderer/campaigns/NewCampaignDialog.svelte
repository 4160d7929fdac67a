<script lang="ts">
  import { calendarFrom, formOf } from '../../shared/calendar-form'
  import { attempt, type Result } from '../../shared/result'
  import type { RulesetId } from '../../shared/rulesets'
  import { DEFAULT_RULESET } from '../../shared/rulesets/choosing'
  import CalendarFields from '../settings/CalendarFields.svelte'
  import { ask } from '../state/ask.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import TextField from '../ui/TextField.svelte'
  import { choiceOf, choicesFrom } from './choices'
  import { thenPlay } from './opening'
  import WhichSanity from './WhichSanity.svelte'

  let name = $state('')
  let rulesets = $state.raw<RulesetId[]>([DEFAULT_RULESET])
  let dates = $state(formOf(null, 0))

  async function submit(): Promise<Result<unknown>> {
    const made = attempt(() => calendarFrom(dates, 0) ?? undefined)
    return made.ok ? thenPlay(ask('campaigns.create', { name, rulesets, calendar: made.value })) : made
  }
</script>

<FormDialog title="New campaign" action="Create" wide {submit}>
  <TextField label="Name" field="name" bind:value={name} />
  <fieldset>
    <legend>Which rules does it use?</legend>
    {#each choicesFrom(rulesets) as choice (choice.name)}
      <label>
        <input
          type="radio"
          name="rulesets"
          checked={choice.name === choiceOf(rulesets)?.name}
          onchange={() => (rulesets = choice.rulesets)}
        />
        <strong>{choice.name}</strong>
        <small>{choice.about}</small>
      </label>
    {/each}
  </fieldset>
  <WhichSanity chosen={rulesets} choose={(next) => void (rulesets = next)} />
  <CalendarFields bind:form={dates} clock={0} />
</FormDialog>

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 12.5rem) minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-wash);
    }
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
