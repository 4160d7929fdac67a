<script lang="ts">
  import { SvelteMap, SvelteSet } from 'svelte/reactivity'
  import type { ColumnChoices, Source } from '../../shared/api/exchange'
  import type { NewCharacter } from '../../shared/commands'
  import { ladderWord } from '../../shared/fudge'
  import type { Result } from '../../shared/result'
  import { count, list } from '../../shared/words'
  import { query, table, tryAct } from '../state'
  import Checkbox from '../ui/Checkbox.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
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
  const leftOut = new SvelteSet<number>()
  const healBonuses = new SvelteMap<number, number | undefined>()

  const read = query('exchange.readParty', () => (sources.length > 0 ? { sources, system, columns } : null))
  const joining = $derived(
    (read.value?.rows ?? []).flatMap(({ value }, index) =>
      value && !leftOut.has(index)
        ? { index, character: { ...value, healBonus: bonusOf(value, index) } }
        : [],
    ),
  )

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
      lackingBonus.length > 0 ? `Type a Heal bonus for ${list(lackingBonus)}, or it counts as +0.` : '',
    ].join(' '),
  )

  function bonusOf({ healBonus }: NewCharacter, index: number): number | undefined {
    return healBonuses.has(index) ? healBonuses.get(index) : healBonus
  }

  function choose(chosen: Source[]): void {
    sources = chosen
    columns = undefined
    leftOut.clear()
    healBonuses.clear()
  }

  function submit(): Promise<Result<unknown>> | undefined {
    if (read.loading || read.refusal) return
    return tryAct({ type: 'join', party: joining.map(({ character }) => character) })
  }
</script>

<FormDialog
  wide
  title="Import a party"
  action={joining.length > 0 ? `Add ${count(joining.length, 'character')}` : 'Add characters'}
  refusal={read.refusal}
  {submit}
>
  <SourcePicker
    actors
    example={system === 'fudge'
      ? 'Name, Will, Courage\nMirela, Good, Fair'
      : 'Name, Wisdom, Sanity\nMirela, 17, 72'}
    onchoose={choose}
  />
  {#if read.value}
    <ColumnChooser preview={read.value} onchoose={(fields) => (columns = fields)} />
    {#if !read.value.unmatched}<PreviewTable rows={read.value.rows} {headings} {cells} {note} />{/if}
  {:else if read.loading}
    <p class="muted" role="status">Reading…</p>
  {/if}
</FormDialog>

{#snippet cells(character: NewCharacter, index: number)}
  {const { name, player, level, wisdom, drain, damage, sanity, healRanks, traits } = $derived(character)}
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
        bind:value={() => bonusOf(character, index), (bonus) => healBonuses.set(index, bonus)}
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
      bind:value={() => !leftOut.has(index), (add) => (add ? leftOut.delete(index) : leftOut.add(index))}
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
