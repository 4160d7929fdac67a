<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { Result } from '../../shared/result'
  import { DECLINED, type ChoiceOption, type KnownRoll } from '../../shared/rolls'
  import type { Ask } from '../../shared/views'
  import type { DiceQuestion } from '../state/act'
  import type { Option } from '../ui/field'
  import FormDialog from '../ui/FormDialog.svelte'
  import Select from '../ui/Select.svelte'
  import RollField from './RollField.svelte'

  const { outcome, send, close }: DiceQuestion = $props()

  const blanks = ({ asks }: DiceQuestion['outcome']): { ask: Ask; value: KnownRoll['value'] }[] =>
    asks.map((ask) => ({ ask, value: ask.options ? DECLINED : null }))

  const wording = ({ label, dice, plus, hint }: Ask): string =>
    [label, plus && `the ${dice} alone`, hint].filter(Boolean).join(', ')

  const answersTo = (options: ChoiceOption[]): Option<KnownRoll['value']>[] => [
    { value: DECLINED, label: 'No' },
    ...options.map(({ value, label, detail }) => ({ value, label: detail ? `${label} (${detail})` : label })),
  ]

  let known = $state.raw(untrack(() => outcome.rolls))
  let rows = $state(untrack(() => blanks(outcome)))
  let list = $state<HTMLElement>()
  const faces = $derived(rows.some(({ ask }) => ask.dice === '4dF'))

  async function submit(): Promise<Result<unknown> | undefined> {
    const answers = rows.map(({ ask: { who, name, dice }, value }) => ({
      who,
      name,
      dice,
      value,
      by: 'table' as const,
    }))
    const result = await send([...known, ...answers])
    if (!result.ok) return result
    if (result.value.status !== 'asks') return void close(result)
    known = result.value.rolls
    rows = blanks(result.value)
    await tick()
    list?.querySelector<HTMLElement>('input, select')?.focus()
  }
</script>

<FormDialog
  title="Roll the dice"
  description="Type what the dice show{faces
    ? ', or their faces as +-0+'
    : ''}, with nothing added, then Enter. The app rolls any left empty."
  action="Go on"
  {submit}
>
  <div class="asks" bind:this={list}>
    {#each rows as row, index (row)}
      {const { character } = $derived(row.ask)}
      <p aria-hidden="true">
        <bdi>{character}</bdi>
        <span class="muted">{wording(row.ask)}</span>
      </p>
      {const labels = $derived({
        label: `${character}: ${wording(row.ask)}`,
        hideLabel: true,
        field: `rolls.${known.length + index}`,
      })}
      {#if row.ask.options}
        <Select {...labels} options={answersTo(row.ask.options)} bind:value={row.value} />
      {:else}
        <RollField {...labels} roll={row.ask} bind:value={row.value} />
      {/if}
    {/each}
  </div>
</FormDialog>

<style>
  .asks {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 17.5rem;
    gap: var(--space-2) var(--space-3);
  }

  p {
    display: grid;
    align-content: start;
    justify-items: start;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  bdi {
    font-family: var(--font-book);
    font-weight: 700;
  }

  span {
    font-size: var(--text-s);
  }
</style>
