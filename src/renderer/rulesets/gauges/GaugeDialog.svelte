<script lang="ts">
  import { count, list, signed } from '../../../shared/words'
  import { act, openDialog } from '../../state'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { cardOf, finalStateOf, gaugeOn } from './bearers'
  import Crisis from './Crisis.svelte'
  import GaugeGrid from './GaugeGrid.svelte'
  import { toneOf } from './marking'
  import SizeDialog from './SizeDialog.svelte'

  const { who, kind, close }: { who: string; kind: string; close: () => void } = $props()

  const card = $derived(cardOf(who))
  const gauge = $derived(gaugeOn(card, kind))

  $effect(() => {
    if (!gauge) close()
  })
</script>

{#if card && gauge}
  {const { boxes, fixed, traits, doubled, penalty } = $derived(gauge)}
  {const source = $derived(fixed === null ? `from ${list(traits)}${doubled ? ', doubled' : ''}` : 'fixed')}
  <Dialog
    wide
    title="{card.name}: {gauge.name}"
    description="{count(boxes, 'box', 'boxes')} a level, {source}"
  >
    <p class="state">
      <b style:color={toneOf(gauge)}>{gauge.state}</b>
      {#if penalty !== 0}{signed(penalty)} on {gauge.covers}.{/if}
      {#if gauge.final}{gauge.note}{/if}
    </p>
    <GaugeGrid
      notes
      data-autofocus
      {gauge}
      onmark={(boxes) => act({ type: 'mark', who: [who], kind, boxes })}
    />
    <p class="muted">Click a box to fill or clear up to it, or use <kbd>←</kbd> and <kbd>→</kbd>.</p>
    <div class="fields">
      <NumberField
        label="Defensive factor"
        hint="Their own, from an amulet or a spell. It comes off the boxes of each opposed action."
        value={gauge.defence}
        onsave={(defence) => act({ type: 'gauge-defence', who: [who], kind, defence })}
      />
    </div>
    <Crisis {card} gauge={{ ...gauge, offersFinal: false }} />
    {#snippet footer()}
      <Button variant="quiet" onclick={() => act({ type: 'remove-gauge', who: [who], kind })}>
        Take the gauge away
      </Button>
      <Button onclick={() => openDialog(SizeDialog, { who: [who], kind })}>Resize…</Button>
      <Button onclick={() => act({ type: 'final-state', who, kind, declared: !gauge.final })}>
        {gauge.final ? 'Reverse' : 'Declare'}: {finalStateOf(kind)}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .state {
    font-family: var(--font-book);

    b {
      margin-right: var(--space-1);
      font-size: var(--text-l);
    }
  }
</style>
