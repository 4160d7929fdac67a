<script lang="ts">
  import { searchKinds } from '../../shared/archive'
  import type { Refusal } from '../../shared/result'
  import { table } from '../state'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'
  import type { Filter } from './place.svelte'

  let { filter = $bindable(), refusal }: { filter: Filter; refusal: Refusal | null } = $props()

  const latest = $derived(table().session.number)
  const characters = $derived([
    { value: '', label: 'Everyone' },
    ...table().cards.map(({ id, name }) => ({ value: id, label: name })),
  ])
  const kinds = $derived<{ value: Filter['kind']; label: string }[]>([
    { value: '', label: 'Everything' },
    ...Object.entries(searchKinds(table().rulesets)).map(([value, label]) => ({ value, label })),
  ])
  const sessions = $derived([
    { value: 0, label: 'All sessions' },
    ...Array.from({ length: latest }, (_, back) => ({
      value: latest - back,
      label: `Session ${latest - back}`,
    })),
  ])

  const change = (changes: Partial<Filter>): unknown => (filter = { ...filter, ...changes })
</script>

<search>
  <TextField
    type="search"
    label="Search"
    field="text"
    {refusal}
    bind:value={() => filter.text, (text) => change({ text })}
  />
  <Select label="Character" options={characters} bind:value={() => filter.who, (who) => change({ who })} />
  <Select label="Kind" options={kinds} bind:value={() => filter.kind, (kind) => change({ kind })} />
  <Select
    label="Session"
    options={sessions}
    bind:value={() => filter.session, (session) => change({ session })}
  />
</search>

<style>
  search {
    display: grid;
    grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-3);
  }
</style>
