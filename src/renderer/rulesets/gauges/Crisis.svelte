<script lang="ts">
  import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
  import { act, openDialog } from '../../state'
  import Button from '../../ui/Button.svelte'
  import { finalStateOf } from './bearers'

  const { card, gauge }: { card: GaugesCard; gauge: GaugeView } = $props()
  const { kind } = $derived(gauge)
  const who = $derived(card.id)
  const pick = (): unknown => openDialog(import('./InsanityFormDialog.svelte'), { card, gauge })
</script>

{#if gauge.offersForm || gauge.offersFinal}
  <div class="row">
    {#if gauge.offersForm}
      <Button small onclick={() => act({ type: 'gauge-form', who, kind, effect: 'roll' })}>
        Roll a form
      </Button>
      <Button small label="Pick a form" onclick={pick}>Pick</Button>
    {/if}
    {#if gauge.offersFinal}
      <Button
        small
        title="The {gauge.name} gauge has overflowed. Its final state is yours to declare."
        onclick={() => act({ type: 'final-state', who, kind, declared: true })}
      >
        <span>Declare: {finalStateOf(kind)}</span>
      </Button>
    {/if}
  </div>
{/if}

<style>
  .row {
    gap: var(--space-1);
  }

  span {
    max-width: 14rem;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
