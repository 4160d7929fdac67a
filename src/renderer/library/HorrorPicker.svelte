<script lang="ts">
  import { describeHorror, type Horror } from '../../shared/horror'
  import { count } from '../../shared/words'
  import { go } from '../state'
  import Button from '../ui/Button.svelte'
  import Combobox from '../ui/Combobox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { listHorrors, showOdds } from './horrors.svelte'

  interface Props {
    title: string
    /** The cards behind show their odds against the highlighted horror. */
    odds?: boolean
    close(horror: Horror): void
  }

  const { title, odds, close }: Props = $props()

  let text = $state('')
  let highlighted = $state.raw<Horror>()
  const found = listHorrors(() => ({ text, limit: 50 }))
  const horrors = $derived(found.value?.horrors ?? [])
  const more = $derived((found.value?.total ?? 0) - horrors.length)

  $effect(() => (odds && highlighted ? showOdds(highlighted) : undefined))
</script>

<Dialog {title} aside={odds}>
  <div class="finder">
    <Combobox
      label="Find a horror"
      listLabel="Horrors"
      input={{ class: 'input', placeholder: 'Find a horror' }}
      bind:text
      rows={horrors}
      loading={found.loading}
      hover
      onhighlight={(horror) => (highlighted = horror)}
      onpick={close}
    >
      {#snippet row(horror)}
        <bdi>{horror.name}</bdi>
        <span>{describeHorror(horror)}</span>
      {/snippet}
    </Combobox>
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
  .finder {
    height: calc(min(16rem, 45vh) + var(--control) + var(--space-2));

    :global(input) {
      width: 100%;
      margin-bottom: var(--space-2);
    }
  }

  span {
    flex: none;
    max-width: 50%;
    font-size: var(--text-s);
    color: var(--ink-soft);
  }
</style>
