<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import { KIND_NAMES, type HorrorKind } from '../../shared/horror'
  import { LOSS_KIND_NAMES } from '../../shared/threat'
  import { count, signed } from '../../shared/words'
  import { exportHorrors, importHorrors } from '../exchange/actions'
  import { hasTable, openDialog, query } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Page from '../ui/Page.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'
  import HorrorDialog from './HorrorDialog.svelte'
  import HorrorRow from './HorrorRow.svelte'
  import { kindsInPlay, listHorrors } from './horrors.svelte'

  type Shelf = HorrorKind | 'all' | 'pinned'
  const PAGE = 60

  let text = $state('')
  let shelf = $state<Shelf>('all')
  let offset = $state(0)
  let list = $state<HTMLElement>()

  const kind = $derived(shelf === 'all' || shelf === 'pinned' ? undefined : shelf)
  const found = listHorrors(() => ({
    text,
    ...(kind && { kinds: [kind] }),
    pinned: shelf === 'pinned' || undefined,
    offset,
    limit: PAGE,
  }))
  const tomes = $derived(found.value?.horrors.filter(({ kind }) => kind === 'tome') ?? [])
  const readers = query('forecast.metBy', () => (hasTable() && tomes.length > 0 ? { tomes } : null))
  const readersOf = $derived(new Map(Object.entries(readers.value ?? {})))
  const total = $derived(found.value?.total ?? 0)
  const shelves: { value: Shelf; label: string }[] = $derived([
    { value: 'all', label: 'All' },
    ...(kindsInPlay().length > 1 ? kindsInPlay() : []).map((value) => ({
      value,
      label: KIND_NAMES[value].many,
    })),
    { value: 'pinned', label: 'Pinned' },
  ])

  $effect(() => {
    if (offset > 0 && offset >= total) offset -= PAGE
  })

  function turn(pages: number): void {
    offset += pages * PAGE
    list?.focus()
    list?.scrollIntoView()
  }

  /** A new horror is looked up at once, so that it is not lost among thousands. */
  async function add(): Promise<void> {
    const added = await openDialog(HorrorDialog, { kind })
    if (!added) return
    if (added.kind !== kind) shelf = 'all'
    if (text || total >= PAGE) text = added.name
    offset = 0
  }
</script>

<Page
  title="Horrors"
  lead="Shared by all your campaigns. Pin one, and it is a button on this campaign’s play screen."
>
  {#snippet tools()}
    <Button variant="quiet" onclick={importHorrors}>Import…</Button>
    <Button variant="quiet" onclick={exportHorrors}>Export CSV</Button>
    <Button variant="primary" icon={Plus} onclick={add}>New horror</Button>
  {/snippet}

  {#if found.value?.problem}<p class="panel problem">{found.value.problem}</p>{/if}

  <div class="row">
    <div class="search">
      <TextField
        type="search"
        label="Search the library"
        hideLabel
        placeholder="Search names and notes"
        bind:value={text}
        oninput={() => (offset = 0)}
      />
    </div>
    <Segmented label="Show" hideLabel options={shelves} bind:value={shelf} onsave={() => (offset = 0)} />
    <p class="muted" role="status">{found.value ? count(total, 'horror') : ''}</p>
  </div>

  <section aria-label="Horrors found" tabindex="-1" bind:this={list}>
    {#if total > 0}
      <table>
        <thead>
          <tr>
            <th><span class="sr-only">Pinned</span></th>
            <th>Name</th>
            {#if kindsInPlay().length > 1}<th>Kind</th>{/if}
            <th>{kindsInPlay().every((kind) => kind in LOSS_KIND_NAMES) ? 'Loss' : 'Threat'}</th>
            <th><span class="sr-only">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          {#each found.value?.horrors ?? [] as horror (horror.id)}
            <HorrorRow
              {horror}
              pinned={!!found.value?.pins.includes(horror.id)}
              readers={(horror.kind === 'tome' && readersOf.get(horror.name)) || []}
              ondelete={() => list?.focus({ preventScroll: true })}
            />
          {/each}
        </tbody>
      </table>
    {:else if found.value}
      <Empty
        title={text ? 'No horror matches' : shelf === 'pinned' ? 'Nothing is pinned' : 'Nothing here yet'}
      >
        <p class="muted">
          {shelf === 'pinned'
            ? 'Press the pin beside a horror to keep it at hand.'
            : 'Add a new horror, or import some.'}
        </p>
      </Empty>
    {/if}
  </section>

  {#if total > PAGE}
    <nav class="spread" aria-label="Pages of horrors">
      <Button disabled={offset === 0 && 'This is the first page.'} onclick={() => turn(-1)}>Previous</Button>
      <p class="muted">{signed(offset + 1)}–{signed(Math.min(total, offset + PAGE))} of {signed(total)}</p>
      <Button disabled={offset + PAGE >= total && 'This is the last page.'} onclick={() => turn(1)}>
        Next
      </Button>
    </nav>
  {/if}
</Page>

<style>
  .search {
    flex: 1 1 14rem;
  }

  [role='status'] {
    min-width: 6rem;
    text-align: end;
  }

  section {
    outline: none;
  }
</style>
