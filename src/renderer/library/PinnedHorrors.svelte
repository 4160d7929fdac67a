<script lang="ts">
  import Skull from 'lucide-static/icons/skull.svg?icon'
  import { briefOf, describeHorror, type Horror } from '../../shared/horror'
  import { chosen } from '../state'
  import Button from '../ui/Button.svelte'
  import { pickAndFace } from './actions'
  import { listHorrors, showOdds } from './horrors.svelte'
  import { face } from './meeting'

  const pinned = listHorrors(() => ({ pinned: true }))
  const horrors = $derived(pinned.value?.horrors ?? [])
  const nobody = $derived(chosen().length === 0 && 'Nobody is in the party yet.')

  let hovered = $state<string>()
  let focused = $state<string>()
  const attended = $derived(horrors.find(({ id }) => id === (hovered ?? focused)))
  $effect(() => attended && showOdds(attended))

  /** A click leaves the focus behind, and with it odds that nobody is asking for. */
  function focus(event: FocusEvent & { currentTarget: Element }, { id }: Horror): void {
    if (event.currentTarget.matches(':focus-visible')) focused = id
  }
</script>

<div class="pinned" role="group" aria-label="Pinned horrors">
  <Button small variant="quiet" icon={Skull} disabled={nobody} onclick={() => pickAndFace(chosen())}>
    Face a horror…
  </Button>
  {#each horrors as horror (horror.id)}
    <Button
      small
      disabled={nobody}
      title="{horror.name}: {describeHorror(horror)}"
      onclick={() => face(horror)}
      onpointerenter={() => (hovered = horror.id)}
      onpointerleave={() => (hovered = undefined)}
      onfocus={(event) => focus(event, horror)}
      onblur={() => (focused = undefined)}
    >
      <bdi>{horror.name}</bdi>
      <span class="muted">{briefOf(horror)}</span>
    </Button>
  {/each}
</div>

<style>
  .pinned {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;
    /* Two rows, so that many pins never push the cards off the screen. */
    max-height: 3.625rem;
    margin: -0.1875rem;
    padding: 0.1875rem;
    overflow-y: auto;
  }

  bdi,
  span {
    max-width: 11rem;
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
