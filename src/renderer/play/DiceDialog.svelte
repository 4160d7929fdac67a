<script lang="ts">
  import Dices from 'lucide-static/icons/dices.svg?icon'
  import { tick } from 'svelte'
  import type { PendingAsk } from '../../shared/api/pending'
  import type { Result } from '../../shared/result'
  import { DECLINED, type ChoiceOption, type KnownRoll, type RollValue } from '../../shared/rolls'
  import type { EntryView } from '../../shared/views'
  import { signed } from '../../shared/words'
  import { phoneHolding, phones } from '../seats/phones'
  import { ask as request, pushed } from '../state'
  import { reported } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import type { Option } from '../ui/field'
  import FormDialog from '../ui/FormDialog.svelte'
  import Select from '../ui/Select.svelte'
  import RollField from './RollField.svelte'

  const { close }: { close: (entry: EntryView | null) => void } = $props()

  const pending = $derived(pushed('pending')?.pending)
  const asks = $derived(pending?.asks ?? [])
  /** What the GM has filled in, by ask. */
  const values = $state<Record<string, KnownRoll['value']>>({})
  let list = $state<HTMLElement>()

  const faces = $derived(asks.some(({ dice }) => dice === '4dF'))
  /** Those that go with "Go on": the rest are left to their players. */
  const due = $derived(asks.filter((ask) => !phoneFor(ask)?.connected || (values[ask.id] ?? null) !== null))

  $effect.pre(() => {
    if (!pending) close(pushed('pending')?.entry ?? null)
  })

  function phoneFor({ who, by }: PendingAsk): ReturnType<typeof phoneHolding> {
    return by === 'player' && phones().url && phones().asksRolls ? phoneHolding(who) : undefined
  }

  const wording = ({ label, dice, plus, hint }: PendingAsk): string =>
    [label, plus && `the ${dice} alone`, hint].filter(Boolean).join(', ')

  const answersTo = (options: ChoiceOption[]): Option<KnownRoll['value']>[] => [
    { value: DECLINED, label: 'No' },
    ...options.map(({ value, label, detail }) => ({ value, label: detail ? `${label} (${detail})` : label })),
  ]

  const said = ({ options }: PendingAsk, value: RollValue): string =>
    options ? (options.find((option) => option.value === value)?.label ?? 'No') : signed(Number(value))

  async function send(some: PendingAsk[]): Promise<Result<unknown>> {
    const answers = some.map(({ id }) => ({ ask: id, value: values[id] ?? null }))
    const result = await request('pending.answer', {
      id: pending?.id ?? '',
      answers,
      confirmed: !!pending?.warning,
    })
    await tick()
    if (result.ok) list?.querySelector<HTMLElement>('input, select')?.focus()
    return result
  }

  const rollFor = async (some: PendingAsk[]): Promise<unknown> => reported(await send(some))

  /** The dialog closes when main says that the action is over, and not before. */
  async function submit(): Promise<Result<unknown> | undefined> {
    const result = await send(due.length > 0 ? due : asks)
    return result.ok ? undefined : result
  }
</script>

<FormDialog
  title="Roll the dice"
  description="Type what the dice show{faces
    ? ', or their faces as +-0+'
    : ''}, with nothing added, then Enter. {due.length < asks.length
    ? 'Players with phones answer there.'
    : 'The app rolls any left empty.'}"
  action={due.length > 0 || asks.length === 0 ? 'Go on' : 'Roll for the rest'}
  {submit}
>
  {#snippet extra()}
    {#if due.length > 0 && due.length < asks.length}
      <Button onclick={() => rollFor(asks)}>Roll for the rest</Button>
    {/if}
  {/snippet}

  <div class="asks" bind:this={list}>
    {#each asks as ask (ask.id)}
      {const phone = $derived(phoneFor(ask))}
      <p aria-hidden="true">
        <bdi>{ask.character}</bdi>
        <span class="muted">{wording(ask)}</span>
      </p>
      {const labels = $derived({
        label: `${ask.character}: ${wording(ask)}`,
        hideLabel: true,
        hint: phone && (phone.connected ? 'Asked on their phone.' : 'Their phone is not connected.'),
        field: ask.id,
      })}
      <div class="answer">
        {#if ask.options}
          <Select
            {...labels}
            options={answersTo(ask.options)}
            bind:value={() => values[ask.id] ?? DECLINED, (value) => (values[ask.id] = value)}
          />
        {:else}
          <RollField
            {...labels}
            roll={ask}
            bind:value={() => values[ask.id] ?? null, (value) => (values[ask.id] = value)}
          />
        {/if}
        {#if phone && !ask.options}
          <Button
            variant="quiet"
            icon={Dices}
            tabindex={-1}
            label="Roll for {ask.character}"
            onclick={() => rollFor([ask])}
          />
        {/if}
      </div>
    {/each}
  </div>
  {#if pending?.arrived.length}
    <ul aria-label="From the phones" aria-live="polite">
      {#each pending.arrived as { ask, value } (ask.id)}
        <li><bdi>{ask.character}</bdi> <span class="muted">{ask.label}</span> <b>{said(ask, value)}</b></li>
      {/each}
    </ul>
  {/if}
  {#if pending?.warning}<p class="problem" role="alert">{pending.warning}</p>{/if}
</FormDialog>

<style>
  .asks {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 17.5rem;
    gap: var(--space-2) var(--space-3);
  }

  .answer {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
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

  ul {
    margin: 0;
    padding: var(--space-2) 0 0;
    border-top: 1px solid var(--rule);
    columns: 2;
    list-style: none;
  }
</style>
