<script lang="ts">
  import { untrack } from 'svelte'
  import type { ColumnChoices, Source } from '../../shared/api/exchange'
  import type { NewCharacter } from '../../shared/commands'
  import { ladderWord } from '../../shared/rulesets/gauges/fudge'
  import type { Result } from '../../shared/result'
  import { count, list } from '../../shared/words'
  import { query, table, tryAct } from '../state'
  import Checkbox from '../ui/Checkbox.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { RowChoices } from './choices.svelte'
  import ColumnChooser from './ColumnChooser.svelte'
  import PreviewTable from './PreviewTable.svelte'
  import SourcePicker from './SourcePicker.svelte'

  const { system, cards } = table()
  const headings = [
    'Player',
    ...(system === 'fudge' ? [] : ['Level', 'Wisdom', 'Sanity', 'Heal ranks', 'Heal bonus']),
    ...(system === 'd20' ? [] : ['Traits']),
    'Add',
  ]

  let sources = $state.raw<Source[]>([])
  let columns = $state.raw<ColumnChoices>()
  const chosen = new RowChoices<{ leftOut?: boolean; healBonus?: number }>()

  const read = query('exchange.readParty', () => (sources.length > 0 ? { sources, system, columns } : null))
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
  /** What no row can know alone: a bonus typed here, or a campaign that would be too full. */
  const trial = query('play.preview', () => (joining.length > 0 ? { command: join } : null))

  const namesakes = $derived(
    joining.map(({ character }) => character.name).filter((name) => cards.some((card) => card.name === name)),
  )
  const lackingBonus = $derived(
    joining.flatMap(({ character: { name, healRanks, healBonus } }) =>
      healRanks && healBonus === undefined ? name : [],
    ),
  )
  const note = $derived(
    [
      namesakes.length > 0 ? `The campaign already has ${list(namesakes)}.` : '',
      lackingBonus.length > 0
        ? `Type a Heal bonus for ${list(lackingBonus)}, or it is taken to equal the ranks.`
        : '',
    ].join(' '),
  )

  function amend(index: number, change: { leftOut: boolean } | { healBonus: number | undefined }): void {
    chosen.set(rows, index, { ...chosen.of(rows, index), ...change })
  }

  function choose(next: Source[]): void {
    sources = next
    if (next.length === 0) columns = undefined
  }

  function submit(): Promise<Result<unknown>> | undefined {
    if (read.loading || read.refusal) return
    return tryAct(join)
  }
</script>

<FormDialog
  wide
  title="Import a party"
  action={joining.length > 0 ? `Add ${count(joining.length, 'character')}` : 'Add characters'}
  refusal={read.refusal ?? trial.refusal}
  {submit}
>
  <SourcePicker
    actors
    example={system === 'fudge'
      ? 'Name, Will, Courage\nMirela, Good, Fair'
      : 'Name, Wisdom, Sanity\nMirela, 17, 72'}
    preview={read.value}
    onchoose={choose}
  />
  {#if read.value}
    <ColumnChooser preview={read.value} onchoose={(fields) => (columns = fields)} />
    {#if !read.value.unmatched}<PreviewTable {rows} {headings} {cells} {note} />{/if}
  {:else if read.loading}
    <p class="muted" role="status">Reading…</p>
  {/if}
</FormDialog>

{#snippet cells(character: NewCharacter, index: number)}
  {const { name, player, level, wisdom, drain, damage, sanity, healRanks, traits } = $derived(character)}
  {const { leftOut, healBonus } = $derived({ ...character, ...chosen.of(rows, index) })}
  <td>{player}</td>
  {#if system !== 'fudge'}
    <td>{level}</td>
    <td>
      {wisdom}
      {#if drain}<small class="muted">{drain} drain</small>{/if}
      {#if damage}<small class="muted">{damage} damage</small>{/if}
    </td>
    <td class={{ muted: sanity === undefined }}>{sanity ?? (wisdom ? 'full' : 'none')}</td>
    <td>{healRanks}</td>
    <td class="bonus">
      <NumberField
        label="Heal bonus of {name}"
        hideLabel
        field="party.{joining.findIndex((each) => each.index === index)}.healBonus"
        bind:value={() => healBonus, (healBonus) => amend(index, { healBonus })}
      />
    </td>
  {/if}
  {#if system !== 'd20'}
    <td>{traits?.map((trait) => `${ladderWord(trait.level)} ${trait.name}`).join(', ')}</td>
  {/if}
  <td>
    <Checkbox
      label="Add {name}"
      hideLabel
      bind:value={() => !leftOut, (add) => amend(index, { leftOut: !add })}
    />
  </td>
{/snippet}

<style>
  .bonus {
    width: 6rem;
  }

  small {
    white-space: nowrap;
  }
</style>
