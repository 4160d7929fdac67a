<script lang="ts">
  import type { ColumnChoices, IncomingHorror, Source } from '../../shared/api/exchange'
  import { describeHorror, KIND_NAMES } from '../../shared/horror'
  import type { Result } from '../../shared/result'
  import { LOSS_KINDS } from '../../shared/threat'
  import { count, list, signed } from '../../shared/words'
  import { changeLibrary } from '../library/changes'
  import { kindsInPlay } from '../library/horrors.svelte'
  import { query } from '../state'
  import { rulesets } from '../state/rulesets'
  import FormDialog from '../ui/FormDialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import ColumnChooser from './ColumnChooser.svelte'
  import PreviewTable from './PreviewTable.svelte'
  import SourcePicker from './SourcePicker.svelte'

  const STATUSES = { new: 'new', changed: 'changed', same: 'already there' }
  const kinds = LOSS_KINDS.map((value) => ({ value, label: KIND_NAMES[value].many }))
  const takesLosses = kindsInPlay().includes('creature')

  let source = $state.raw<Source>()
  let columns = $state.raw<ColumnChoices>()
  let kind = $state<(typeof LOSS_KINDS)[number]>('creature')

  const read = query('exchange.readHorrors', () => source && { source, columns, kind })
  const incoming = $derived(read.value?.rows.flatMap(({ value }) => value ?? []) ?? [])
  /** An actor has no columns, and is always a creature. */
  const lacksKinds = $derived(
    !!read.value?.columns.length && !read.value.columns.some(({ field }) => field === 'Kind'),
  )
  const put = $derived(incoming.filter(({ status }) => status !== 'same').map(({ horror }) => horror))
  const tally = $derived(
    Object.entries(STATUSES).flatMap(([status, words]) => {
      const { length } = incoming.filter((each) => each.status === status)
      return length > 0 ? `${signed(length)} ${words}` : []
    }),
  )

  function choose(sources: Source[]): void {
    source = sources[0]
    if (!source) columns = undefined
  }

  async function submit(): Promise<Result<unknown> | undefined> {
    if (read.loading || read.refusal) return
    if (put.length > 0) return changeLibrary({ put }, `Imported ${count(put.length, 'horror')}.`)
    return { ok: false, refusal: { code: 'nothing-new', message: 'There is nothing new to import.' } }
  }
</script>

<FormDialog
  wide
  title="Import horrors"
  action={put.length > 0 ? `Import ${count(put.length, 'horror')}` : 'Import horrors'}
  refusal={read.refusal}
  {submit}
>
  <SourcePicker
    example={rulesets()[0]?.importing.examples.horrors ?? ''}
    preview={read.value}
    onchoose={choose}
  />
  {#if read.value}
    <ColumnChooser preview={read.value} onchoose={(fields) => (columns = fields)} />
    {#if !read.value.unmatched}
      {#if takesLosses && lacksKinds}
        <Segmented small label="These are" options={kinds} bind:value={kind} />
      {/if}
      <PreviewTable
        rows={read.value.rows}
        headings={['Kind', 'Reads as', 'In the library']}
        {cells}
        note={tally.length > 0 ? `${list(tally)}.` : ''}
      />
    {/if}
  {:else if read.loading}
    <p class="muted" role="status">Reading…</p>
  {/if}
</FormDialog>

{#snippet cells({ horror, status, changes }: IncomingHorror)}
  <td>{KIND_NAMES[horror.kind].one}</td>
  <td>{describeHorror(horror)}</td>
  <td class={{ muted: status === 'same' }}>
    {STATUSES[status]}{#each changes as change (change)}<p><small class="muted">{change}</small></p>{/each}
  </td>
{/snippet}
