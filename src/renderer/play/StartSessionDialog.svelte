<script lang="ts">
  import type { Result } from '../../shared/result'
  import { makeClock, makeDuration } from '../../shared/time'
  import { amend, table, tryAct } from '../state'
  import DurationField from '../ui/DurationField.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { GAPS } from './sessions'

  /** `begunBy` is the entry that has already begun the session, unasked. */
  const { begunBy }: { begunBy?: number } = $props()

  let passed = $state<number | undefined>(0)
  const gap = $derived(begunBy === undefined ? table().session.gap : 0)

  async function submit(): Promise<Result<unknown> | undefined> {
    const seconds = passed ?? 0
    const result = await (begunBy === undefined
      ? tryAct({ type: 'start-session', after: seconds })
      : amend(begunBy, { change: 'time', seconds }))
    return result.ok && !result.value ? undefined : result
  }
</script>

<FormDialog
  title="Session {table().session.number + (begunBy === undefined ? 1 : 0)}"
  description={gap > 0
    ? `Time has already moved on by ${makeDuration(gap)}, to ${makeClock(table().clock)}.`
    : `The story left off at ${makeClock(table().clock)}.`}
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
</FormDialog>
