<script lang="ts">
  import { Dialog } from 'bits-ui'
  import type { Reading } from '../../shared/api/bar'
  import { playOut } from '../forecast/running'
  import { ask, chosen, hasTable, threat, usesSanity } from '../state'
  import Keys from '../ui/Keys.svelte'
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
  let picked = $state<number | null>(null)
  let pending = Promise.resolve()

  const { options, preferred } = $derived(optionsFor(read.reading))
  const active = $derived(picked ?? preferred)
  const option = $derived(active === null ? undefined : options[active])
  const completion = $derived(read.line === line && line === line.trimEnd() ? read.reading.completion : '')

  function type(typed: string): void {
    line = typed
    pending = readLine(typed)
  }

  async function readLine(typed: string): Promise<void> {
    const answer = hasTable() ? await ask('bar.read', { line: typed, chosen: chosen() }) : null
    if (typed !== line) return
    read = { line: typed, reading: answer?.ok ? answer.value : unread(typed, answer?.refusal.message) }
    picked = null
  }

  function take(taken: Option | undefined): void {
    if (!taken) return
    if ('retype' in taken) return type(`${taken.retype} `)
    close()
    void ('command' in taken ? playOut(taken) : taken.run())
  }

  function move(step: number): void {
    if (options.length === 0) return
    picked = ((active ?? (step > 0 ? -1 : 0)) + step + options.length) % options.length
    document.getElementById(`bar-option-${picked}`)?.scrollIntoView({ block: 'nearest' })
  }

  // Each waits for the reading of what is typed now, so a fast typist never plays an older line.
  const KEYS: Record<string, () => void> = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: () => take(option),
    Tab: () => completion && type(`${line}${completion} `),
  }

  function onkeydown(event: KeyboardEvent): void {
    const handle = KEYS[event.key]
    if (!handle || event.isComposing) return
    event.preventDefault()
    void pending.then(handle)
  }

  $effect(() => {
    const command = option && 'command' in option ? option.command : null
    if (command?.type === 'check') threat.value = { loss: command.loss, creature: command.creature }
    else threat.value = command?.type === 'oppose' ? { oppose: command } : null
    return () => (threat.value = null)
  })
</script>

<Dialog.Root bind:open={() => true, close}>
  <Dialog.Portal>
    <Dialog.Content class="prompt floating no-print" preventScroll={false}>
      <Dialog.Title class="sr-only">Command bar</Dialog.Title>
      <div class="line">
        <span class="ghost" aria-hidden="true"><span>{line}</span>{completion}</span>
        <input
          role="combobox"
          aria-label="Command"
          aria-expanded={options.length > 0}
          aria-controls="bar-options"
          aria-activedescendant={option && `bar-option-${active}`}
          aria-describedby="bar-says"
          autocomplete="off"
          spellcheck="false"
          placeholder={!hasTable()
            ? ''
            : usesSanity()
              ? 'all 1/1d6 the well  ·  +2h  ·  restoration and a name'
              : 'sanity all great  ·  soul all -2  ·  +2h'}
          bind:value={() => line, type}
          {onkeydown}
          {@attach (input) => input.focus()}
        />
      </div>
      <p id="bar-says" role="status" class={{ problem: options.length === 0 }}>
        {#if option}
          <kbd>Enter</kbd> <strong>{option.label}</strong> <span class="muted">{option.detail}</span>
        {:else if options.length > 0}
          {read.reading.question ?? 'Type what happens.'}
          <span class="muted">
            {read.reading.question ? 'Pick' : 'Or pick'} with <kbd>↓</kbd> and <kbd>Enter</kbd>.
          </span>
        {:else}
          {read.reading.problem ?? 'Nothing can be done by that name now.'}
        {/if}
      </p>
      <div
        id="bar-options"
        role="listbox"
        aria-label="Matches"
        tabindex="-1"
        hidden={options.length === 0 || (options.length === 1 && !!option)}
      >
        {#each options as row, place (place)}
          <button
            type="button"
            role="option"
            id="bar-option-{place}"
            tabindex="-1"
            aria-selected={place === active}
            onclick={() => take(row)}
          >
            <span>{row.label} <span class="muted">{'retype' in row ? row.detail : ''}</span></span>
            {#if 'keys' in row && row.keys}<Keys keys={row.keys} />{/if}
          </button>
        {/each}
      </div>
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

  .line {
    display: grid;
    overflow: hidden;
    font-size: var(--text-l);

    > * {
      grid-area: 1 / 1;
      min-width: 0;
      padding: var(--space-2) var(--space-4);
      line-height: 1.5;
    }
  }

  input {
    border: 0;
    outline: none;
    background: none;
    color: var(--ink);
    font: inherit;
  }

  input::placeholder,
  .ghost {
    color: var(--ink-faint);
    white-space: pre;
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

  [role='listbox'] {
    max-height: min(15rem, 50vh);
    overflow-y: auto;
    border-top: 1px solid var(--rule);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-4);
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: var(--accent-wash);
    }

    &[aria-selected='true'] {
      box-shadow: inset 3px 0 var(--accent);
    }
  }
</style>
