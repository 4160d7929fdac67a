<script lang="ts">
  import type { Result } from '../../shared/result'
  import { makeDuration } from '../../shared/time'
  import { amend, table, tryAct } from '../state'
  import DurationField from '../ui/DurationField.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { isHere } from '../../shared/party'
  import { momentOf } from '../state/calendar'
  import RollCall from './RollCall.svelte'
  import { GAPS } from './sessions'

  /** `begunBy` is the entry that has already begun the session, unasked. */
  const { begunBy }: { begunBy?: number } = $props()

  let passed = $state<number | undefined>(0)
  const gap = $derived(begunBy === undefined ? table().session.gap : 0)

  /** Away was for one night, so those who were are expected back. */
  let here = $state(
    table()
      .cards.filter((card) => isHere(card) || card.presence === 'away')
      .map(({ id }) => id),
  )

  /** Those who are, or are not, to be here, and for whom that is a change. */
  function changing(coming: boolean): string[] | undefined {
    const cards = table().cards.filter((card) => here.includes(card.id) === coming && isHere(card) !== coming)
    return cards.length > 0 ? cards.map(({ id }) => id) : undefined
  }

  async function submit(): Promise<Result<unknown> | undefined> {
    const seconds = passed ?? 0
    const result = await (begunBy === undefined
      ? tryAct({ type: 'start-session', after: seconds, back: changing(true), away: changing(false) })
      : amend(begunBy, { change: 'time', seconds }))
    return result.ok && !result.value ? undefined : result
  }
</script>

<FormDialog
  title="Session {table().session.number + (begunBy === undefined ? 1 : 0)}"
  description={gap > 0
    ? `Time has already moved on by ${makeDuration(gap)}, to ${momentOf(table().clock)}.`
    : `The story left off at ${momentOf(table().clock)}.`}
  action="Begin"
  {submit}
>
  <Segmented
    label={gap > 0 ? 'Has any more passed?' : 'How much time has passed?'}
    options={GAPS}
    bind:value={passed}
  />
  <DurationField
    label="Or exactly"
    field={begunBy === undefined ? 'after' : 'amendment.seconds'}
    bind:value={passed}
  />
  {#if begunBy === undefined}<RollCall clock={table().clock + (passed || 0)} bind:here />{/if}
</FormDialog>
