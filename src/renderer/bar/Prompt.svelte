<script lang="ts">
  import { Dialog } from 'bits-ui'
  import type { Reading } from '../../shared/api/bar'
  import { isThreat } from '../../shared/horror'
  import { playOut } from '../forecast/running'
  import { ask, chosen, hasTable, threat } from '../state'
  import { rulesets } from '../state/rulesets'
  import Combobox from '../ui/Combobox.svelte'
  import Keys from '../ui/Keys.svelte'
  import { reported } from '../state/ask.svelte'
  import { whisper } from '../visibility/sharing'
  import { optionsFor, type Option } from './options'

  const { close }: { close: () => void } = $props()

  const unread = (words: string, problem: string | null = null): Reading => ({
    choices: [],
    question: null,
    tentative: false,
    problem,
    completion: '',
    subjects: [{ who: [], words }],
  })

  let line = $state('')
  let read = $state.raw({ line: '', reading: unread('') })
  let option = $state.raw<Option>()

  const { options, question, decided } = $derived(optionsFor(read.reading))
  const loading = $derived(read.line !== line)
  const completion = $derived(!loading && line === line.trimEnd() ? read.reading.completion : '')

  async function type(typed: string): Promise<void> {
    line = typed
    const answer = hasTable() ? await ask('bar.read', { line: typed, chosen: chosen() }) : null
    if (typed !== line) return
    read = { line: typed, reading: answer?.ok ? answer.value : unread(typed, answer?.refusal.message) }
  }

  function take(taken: Option): void {
    if ('retype' in taken) return void type(`${taken.retype} `)
    close()
    if ('whisper' in taken) void whisper(taken.whisper.who, taken.whisper.text).then(reported)
    else void ('command' in taken ? playOut(taken) : taken.run())
  }

  // At once, and not a frame later, or the first letters would be lost.
  function focusField(event: Event): void {
    event.preventDefault()
    document.querySelector<HTMLElement>('.prompt input')?.focus()
  }

  $effect(() => {
    const command = option && 'command' in option ? option.command : null
    threat.value = command && isThreat(command) ? command : null
    return () => (threat.value = null)
  })
</script>

<Dialog.Root bind:open={() => true, close}>
  <Dialog.Portal>
    <Dialog.Content class="prompt floating no-print" preventScroll={false} onOpenAutoFocus={focusField}>
      <Dialog.Title class="sr-only">Command bar</Dialog.Title>
      <span class="ghost" aria-hidden="true"><span>{line}</span>{completion}</span>
      <Combobox
        label="Command"
        listLabel="Matches"
        input={{
          'aria-describedby': 'bar-says',
          placeholder: rulesets()[0]?.play.examples.placeholder,
        }}
        bind:text={() => line, type}
        rows={options}
        {loading}
        undecided={!decided}
        hideList={options.length === 1 && decided}
        onhighlight={(row) => (option = row)}
        onpick={take}
        ontab={() => completion && type(`${line}${completion} `)}
      >
        <p id="bar-says" role="status" class={{ problem: options.length === 0 }}>
          {#if option}
            <kbd>Enter</kbd> <strong>{option.label}</strong> <span class="muted">{option.detail}</span>
          {:else if options.length > 0}
            {question ?? 'Type what happens.'}
            <span class="muted">
              {question ? 'Pick' : 'Or pick'} with <kbd>↓</kbd> and <kbd>Enter</kbd>.
            </span>
          {:else}
            {read.reading.problem ?? 'Nothing can be done by that name now.'}
          {/if}
        </p>
        {#snippet row(row)}
          <span>{row.label} <span class="muted">{'retype' in row ? row.detail : ''}</span></span>
          {#if 'keys' in row && row.keys}<Keys keys={row.keys} />{/if}
        {/snippet}
      </Combobox>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.prompt) {
    position: fixed;
    inset: var(--space-2) 0 auto;
    width: min(42rem, 100vw - 2rem);
    margin: auto;
    border-color: var(--accent);
  }

  :global(.prompt input),
  .ghost {
    width: 100%;
    padding: var(--space-2) var(--space-4);
    border: 0;
    outline: none;
    background: none;
    color: var(--ink);
    font: inherit;
    font-size: var(--text-l);
    line-height: 1.5;
  }

  :global(.prompt input::placeholder),
  .ghost {
    color: var(--ink-faint);
    white-space: pre;
  }

  .ghost {
    position: absolute;
    overflow: hidden;
    pointer-events: none;
  }

  .ghost span {
    visibility: hidden;
  }

  p {
    max-height: 6rem;
    margin: 0;
    padding: var(--space-2) var(--space-4);
    overflow: hidden;
    border-top: 1px solid var(--rule);
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }

  :global(.prompt [role='listbox']) {
    border-top: 1px solid var(--rule);
  }
</style>
