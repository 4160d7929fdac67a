<script lang="ts">
  import FileUp from 'lucide-static/icons/file-up.svg?icon'
  import { ENCODINGS, type ImportPreview, type Source } from '../../shared/api/exchange'
  import { requireImportSize } from '../../shared/import-limits'
  import { attempt } from '../../shared/result'
  import { list } from '../../shared/words'
  import Button from '../ui/Button.svelte'
  import { countsAsTyping } from '../ui/field'
  import { pickFiles, toBase64 } from '../ui/files'
  import Select from '../ui/Select.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    /** It takes any number of Foundry VTT actors at once. */
    actors?: boolean
    example: string
    preview: ImportPreview<unknown> | undefined
    onchoose(sources: Source[]): void
  }

  const { actors, example, preview, onchoose }: Props = $props()

  let text = $state('')
  let names = $state<string[]>([])
  let problem = $state('')
  let files = $state.raw<Extract<Source, { bytes: string }>[]>([])
  /** They outlast a tab that is refused, so that another can be picked. */
  let tabs = $state.raw<string[]>([])
  $effect(() => {
    if (preview || files.length === 0) tabs = preview?.tabs ?? []
  })

  const encodings = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }))

  function reread(change: { encoding: string } | { tab: string }): void {
    files = files.map((file) => ({ ...file, ...change }))
    onchoose(files)
  }

  function fits(bytes: number): boolean {
    const checked = attempt(() => requireImportSize(bytes))
    problem = checked.ok ? '' : checked.refusal.message
    return checked.ok
  }

  async function open(chosen: File[]): Promise<void> {
    if (chosen.length === 0) return
    text = ''
    names = chosen.map(({ name }) => name)
    files = []
    onchoose([])
    if (!fits(chosen.reduce((sum, { size }) => sum + size, 0))) return
    try {
      files = await Promise.all(
        chosen.map(async (file) => ({ name: file.name, bytes: await toBase64(file) })),
      )
      onchoose(files)
    } catch {
      problem = 'That could not be read. Is it a folder, or open in another program?'
    }
  }

  function type(typed: string): void {
    text = typed
    if (names.length > 0) onchoose([])
    names = []
    files = []
    onchoose(fits(typed.length) && typed.trim() ? [{ text }] : [])
  }

  function ondrop(event: DragEvent): void {
    const dropped = [...(event.dataTransfer?.files ?? [])]
    if (dropped.length > 0) event.preventDefault()
    void open(actors ? dropped : dropped.slice(0, 1))
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<div class="row" {@attach countsAsTyping(() => names)}>
  <Button icon={FileUp} onclick={async () => open(await pickFiles('.csv,.tsv,.txt,.xlsx,.json', actors))}>
    {actors ? 'Choose files…' : 'Choose a file…'}
  </Button>
  <p class="muted">
    {list(names) || (actors ? 'A CSV or .xlsx file, or Foundry VTT actors.' : 'A CSV or .xlsx file.')}
    {#if names.length === 0}You can also drop it here.{/if}
  </p>
  {#if tabs.length > 1}
    <Select
      label="Tab"
      hideLabel
      options={tabs.map((value) => ({ value, label: value }))}
      value={files[0]?.tab ?? preview?.tab ?? ''}
      onchange={(event) => reread({ tab: event.currentTarget.value })}
    />
  {:else if files[0] && tabs.length === 0}
    <Select
      label="Encoding"
      hideLabel
      options={encodings}
      value={files[0].encoding ?? 'utf-8'}
      onchange={(event) => reread({ encoding: event.currentTarget.value })}
    />
  {/if}
</div>
{#if preview?.warning}
  <p class="problem" role="alert">{preview.warning} Pick the encoding in which the names look right.</p>
{/if}
<TextField
  label="Or paste rows from a spreadsheet"
  placeholder={names.length > 0 ? '' : example}
  rows={names.length > 0 ? 1 : 3}
  spellcheck="false"
  bind:value={() => text, type}
/>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  .muted {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
