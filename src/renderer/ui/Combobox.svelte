<script lang="ts" generics="Row">
  import { Command } from 'bits-ui'
  import { tick, untrack, type Snippet } from 'svelte'
  import type { HTMLInputAttributes } from 'svelte/elements'

  interface Props {
    label: string
    text: string
    rows: Row[]
    /** What the rows are. */
    listLabel: string
    /** The rows are for an earlier text. */
    loading: boolean
    /** No row is highlighted until the GM moves to one. */
    undecided?: boolean
    /** The pointer moves the highlight. */
    hover?: boolean
    hideList?: boolean
    input?: Pick<HTMLInputAttributes, 'class' | 'placeholder' | 'aria-describedby'>
    onhighlight(row: Row | undefined): void
    onpick(row: Row): void
    /** With this, Tab stays in the field. */
    ontab?(): void
    row: Snippet<[Row]>
    /** It stands between the field and the list. */
    children?: Snippet
  }

  let { text = $bindable(), rows, undecided, ...props }: Props = $props()

  /** The list always highlights its first item, so "none" is an item that cannot be seen. */
  const NONE = 'none'
  let place = $derived.by<string>(() => (void text, undecided ? NONE : '0'))
  let field = $state<HTMLInputElement | null>(null)

  $effect(() => props.onhighlight(rows[Number(place)]))

  // Keys wait for the rows of what is typed now, so a fast typist never picks from an older list.
  let held: string[] = []
  $effect(() => {
    if (!props.loading) void untrack(release)
  })

  async function release(): Promise<void> {
    for (const key of held.splice(0)) {
      await tick()
      field?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event
    // These move the caret, not the highlight.
    if (key === 'Home' || key === 'End') event.stopPropagation()
    if (!['Enter', 'ArrowDown', 'ArrowUp', props.ontab && 'Tab'].includes(key)) return
    if (!props.loading && key !== 'Tab') return
    event.preventDefault()
    event.stopPropagation()
    if (props.loading) held.push(key)
    else props.ontab?.()
  }
</script>

<Command.Root
  class="combobox"
  label={props.label}
  shouldFilter={false}
  vimBindings={false}
  disablePointerSelection={!props.hover}
  loop
  bind:value={place}
>
  <Command.Input
    {...props.input}
    aria-label={props.label}
    bind:ref={field}
    bind:value={text}
    oninput={() => (held = [])}
    {onkeydown}
  />
  {@render props.children?.()}
  <Command.List aria-label={props.listLabel} hidden={props.hideList || rows.length === 0}>
    {#snippet child({ props: list })}
      <Command.Viewport {...list}>
        {#if undecided}<Command.Item value={NONE} hidden>None</Command.Item>{/if}
        {#each rows as row, index (index)}
          <Command.Item value={String(index)} onSelect={() => props.onpick(row)}>
            {@render props.row(row)}
          </Command.Item>
        {/each}
      </Command.Viewport>
    {/snippet}
  </Command.List>
</Command.Root>

<style>
  :global {
    .combobox [role='listbox'] {
      max-height: min(16rem, 45vh);
      overflow-y: auto;
    }

    .combobox [role='option']:not([hidden]) {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: var(--space-3);
      padding: var(--space-1) var(--space-4);
      overflow-wrap: anywhere;
      cursor: pointer;

      &:hover,
      &[data-selected] {
        background: var(--accent-wash);
      }

      &[data-selected] {
        box-shadow: inset 3px 0 var(--accent);
      }
    }
  }
</style>
