<script lang="ts">
  import { untrack } from 'svelte'
  import type { ColumnChoices, Source } from '../../shared/api/exchange'
  import type { NewCharacter } from '../../shared/commands'
  import type { Result } from '../../shared/result'
  import { count, list } from '../../shared/words'
  import { query, table, tryAct } from '../state'
  import { ask, reported } from '../state/ask.svelte'
  import { rulesets } from '../state/rulesets'
  import Checkbox from '../ui/Checkbox.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import { RowChoices } from './choices.svelte'
  import ColumnChooser from './ColumnChooser.svelte'
  import PreviewTable from './PreviewTable.svelte'
  import SourcePicker from './SourcePicker.svelte'

  const { cards } = table()
  const previews = rulesets().map(({ importing }) => importing)
  const headings = ['Player', ...previews.flatMap(({ headings }) => headings), 'Add']

  type Choice = Partial<NewCharacter> & { leftOut?: boolean }

  let sources = $state.raw<Source[]>([])
  let columns = $state.raw<ColumnChoices>()
  const chosen = new RowChoices<Choice>()

  const read = query('exchange.readParty', () => (sources.length > 0 ? { sources, columns } : null))
  const rows = $derived(read.value?.rows ?? [])
  $effect.pre(() => {
    const latest = rows
    untrack(() => chosen.follow(latest))
  })

  const joining = $derived(
    rows.flatMap(({ value }, index) => {
      const { leftOut, ...typed } = chosen.of(rows, index) ?? {}
      return value && !leftOut ? { index, character: { ...value, ...typed } } : []
    }),
  )
  const join = $derived({ type: 'join' as const, party: joining.map(({ character }) => character) })
  /** What no row can know alone: a score typed here, or a campaign that would be too full. */
  const trial = query('play.preview', () => (joining.length > 0 ? { command: join } : null))

  const namesakes = $derived(
    joining.map(({ character }) => character.name).filter((name) => cards.some((card) => card.name === name)),
  )
  const note = $derived(
    [
      namesakes.length > 0 ? `The campaign already has ${list(namesakes)}.` : '',
      ...previews.map((preview) => preview.note?.(join.party)),
    ].join(' '),
  )

  function amend(index: number, change: Choice): void {
    chosen.set(rows, index, { ...chosen.of(rows, index), ...change })
  }

  function choose(next: Source[]): void {
    sources = next
    if (next.length === 0) columns = undefined
  }

  async function submit(): Promise<Result<unknown> | undefined> {
    if (read.loading || read.refusal) return
    const [portraits, campaign] = [joining.map(({ index }) => rows[index]?.portrait), table().id]
    const result = await tryAct(join)
    const joined = result.ok ? (result.value?.lines.flatMap(({ who }) => who ?? []) ?? []) : []
    for (const [place, who] of joined.entries()) {
      const data = portraits[place]
      if (data) reported(await ask('display.setPortrait', { who, data }, campaign))
    }
    return result
  }
</script>

<FormDialog
  wide
  title="Import a party"
  action={joining.length > 0 ? `Add ${count(joining.length, 'character')}` : 'Add characters'}
  refusal={read.refusal ?? trial.refusal}
  {submit}
>
  <SourcePicker actors example={previews[0]?.examples.party ?? ''} preview={read.value} onchoose={choose} />
  {#if read.value}
    <ColumnChooser preview={read.value} onchoose={(fields) => (columns = fields)} />
    {#if !read.value.unmatched}<PreviewTable {rows} {headings} {cells} {note} />{/if}
  {:else if read.loading}
    <p class="muted" role="status">Reading…</p>
  {/if}
</FormDialog>

{#snippet cells(character: NewCharacter, index: number)}
  {const { leftOut, ...shown } = $derived({ ...character, ...chosen.of(rows, index) })}
  <td>{shown.player}</td>
  {#each previews as { Cells } (Cells)}
    <Cells
      character={shown}
      field="party.{joining.findIndex((each) => each.index === index)}"
      onchange={(typed) => amend(index, typed)}
    />
  {/each}
  <td>
    <Checkbox
      label="Add {shown.name}"
      hideLabel
      bind:value={() => !leftOut, (add) => amend(index, { leftOut: !add })}
    />
  </td>
{/snippet}
