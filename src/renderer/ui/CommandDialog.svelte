<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { CommandInput } from '../../shared/commands'
  import type { Refusal, Result } from '../../shared/result'
  import type { EntryView } from '../../shared/views'
  import { tryAct } from '../state/act'
  import { query } from '../state/query.svelte'
  import FormDialog from './FormDialog.svelte'

  interface Props extends Omit<ComponentProps<typeof FormDialog>, 'submit' | 'refusal' | 'onedit'> {
    /** Null while the form does not yet make one. */
    command: CommandInput | null
    /** Why the form makes none, where it knows. */
    problem?: Refusal
    ondone?: (entry: EntryView) => void
  }

  const { command, problem, ondone, children, ...dialog }: Props = $props()

  const preview = query('play.preview', () => command && { command })
  /** A form that nobody has touched is not scolded for being empty. */
  let edited = $state(false)
  /** Nor is a field that the GM has yet to reach, until the form is sent. */
  const scolds = $derived(edited && valueAt({ command }, preview.refusal?.field ?? '') !== '')

  function valueAt(request: object, path: string): unknown {
    return path.split('.').reduce<unknown>((holder, key) => Object(holder)[key], request)
  }

  async function submit(): Promise<Result<unknown> | undefined> {
    if (problem) return { ok: false, refusal: problem }
    if (!command) return { ok: false, refusal: { code: 'incomplete', message: 'Fill in the form first.' } }
    const done = ondone
    // The preview has already shown its warning.
    const result = await tryAct(command, { confirmed: !preview.loading && !!preview.value?.warning })
    edited = true
    if (!result.ok) return result
    if (!result.value) return undefined
    done?.(result.value)
    return result
  }
</script>

<FormDialog
  {...dialog}
  {submit}
  refusal={problem ?? (scolds ? preview.refusal : null)}
  onedit={() => (edited = true)}
>
  {@render children()}
  <div class="preview" aria-live="polite">
    {#if preview.value}
      {const { text, lines, warning } = $derived(preview.value)}
      <p>{text}</p>
      {#each lines as line, index (index)}<p class="line">{line}</p>{/each}
      {#if warning}<p class="problem">{warning}</p>{/if}
    {:else if preview.refusal && !scolds}
      <p class="line">{preview.refusal.message}</p>
    {/if}
  </div>
</FormDialog>

<style>
  .preview {
    min-height: 1.4rem;
    padding-left: var(--space-3);
    border-left: 2px solid transparent;
    font-family: var(--font-book);

    &:has(p) {
      border-color: var(--accent);
    }
  }

  .line {
    color: var(--ink-soft);
  }
</style>
