<script lang="ts">
  import type { System } from '../../shared/commands'
  import { describeThreat, type Horror } from '../../shared/horror'
  import { count } from '../../shared/words'
  import { go } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'
  import { listHorrors, showOdds, systemInPlay } from './horrors.svelte'

  interface Props {
    title: string
    /** Left out, it is the open campaign's. */
    system?: System
    /** The cards behind show their odds against the highlighted horror. */
    odds?: boolean
    close(horror: Horror): void
  }

  const { title, system, odds, close }: Props = $props()
  const id = $props.id()

  let text = $state('')
  let place = $state(0)
  let entered = $state(false)
  const found = listHorrors(() => ({ text, limit: 50, system: system ?? systemInPlay() }))
  const horrors = $derived(found.value?.horrors ?? [])
  const more = $derived((found.value?.total ?? 0) - horrors.length)
  const highlighted = $derived(horrors[place])

  $effect(() => (odds && highlighted ? showOdds(highlighted) : undefined))

  // Enter may come before the answer to the last letter typed.
  $effect(() => {
    if (!entered || found.loading) return
    entered = false
    if (highlighted) close(highlighted)
  })

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault()
      entered = true
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || horrors.length === 0) return
    event.preventDefault()
    place = (place + step + horrors.length) % horrors.length
    document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: 'nearest' })
  }
</script>

<Dialog {title} aside={odds}>
  <TextField
    label="Find a horror"
    hideLabel
    placeholder="Find a horror"
    role="combobox"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={highlighted && `${id}-${place}`}
    bind:value={text}
    oninput={() => (place = 0)}
    {onkeydown}
  />
  <div {id} class="list" role="listbox" aria-label="Horrors">
    {#each horrors as horror, index (horror.id)}
      <button
        id="{id}-{index}"
        type="button"
        role="option"
        tabindex="-1"
        aria-selected={index === place}
        onpointermove={() => (place = index)}
        onclick={() => close(horror)}
      >
        <bdi>{horror.name}</bdi>
        <span>{describeThreat(horror)}</span>
      </button>
    {/each}
  </div>
  <div class="spread">
    <p class="muted" role="status">
      {#if found.value?.total === 0}No horror matches.{:else if more > 0}{count(more, 'more', 'more')}: type
        to narrow the list.{/if}
    </p>
    <Button small variant="quiet" onclick={() => go({ screen: 'library' })}>Open the library</Button>
  </div>
</Dialog>

<style>
  .list {
    height: min(18rem, 45vh);
    overflow-y: auto;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-inline-start: 2px solid transparent;
    background: none;
    text-align: start;
    cursor: pointer;
  }

  [aria-selected='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  bdi {
    overflow-wrap: anywhere;
  }

  span {
    font-size: var(--text-s);
    color: var(--ink-soft);
  }
</style>
