<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import type { Source } from '../../shared/api/exchange'
  import { requireImportSize } from '../../shared/import-limits'
  import { attempt } from '../../shared/result'
  import { list } from '../../shared/words'
  import Button from '../ui/Button.svelte'
  import { countsAsTyping } from '../ui/edits'
  import { pickFiles, toBase64 } from '../ui/files'
  import TextArea from '../ui/TextArea.svelte'

  interface Props {
    /** It also takes Foundry VTT actors, any number at once. */
    actors?: boolean
    example: string
    onchoose(sources: Source[]): void
  }

  const { actors, example, onchoose }: Props = $props()

  let text = $state('')
  let names = $state<string[]>([])
  let problem = $state('')

  function fits(bytes: number): boolean {
    const checked = attempt(() => requireImportSize(bytes))
    problem = checked.ok ? '' : checked.refusal.message
    return checked.ok
  }

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return
    text = ''
    names = files.map(({ name }) => name)
    onchoose([])
    if (!fits(files.reduce((sum, { size }) => sum + size, 0))) return
    try {
      onchoose(
        await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await toBase64(file) }))),
      )
    } catch {
      problem = 'That could not be read. Is it a folder, or open in another program?'
    }
  }

  function type(typed: string): void {
    text = typed
    names = []
    onchoose(fits(typed.length) && typed.trim() ? [{ text }] : [])
  }

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length > 0) event.preventDefault()
    void open(actors ? files : files.slice(0, 1))
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<div class="row" {@attach countsAsTyping(() => names)}>
  <Button
    icon={FileUp}
    onclick={async () => open(await pickFiles(`.csv,.tsv,.txt${actors ? ',.json' : ''}`, actors))}
  >
    {actors ? 'Choose files…' : 'Choose a file…'}
  </Button>
  <p class="muted">
    {list(names) || (actors ? 'A CSV file, or Foundry VTT actors.' : 'A CSV file.')}
    {#if names.length === 0}You can also drop it here.{/if}
  </p>
</div>
<TextArea
  label="Or paste rows from a spreadsheet"
  placeholder={names.length > 0 ? '' : example}
  rows={names.length > 0 ? 1 : 3}
  spellcheck="false"
  bind:value={() => text, type}
/>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
