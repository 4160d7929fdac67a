<script lang="ts">
  import { cardOf, nameOf } from '../state'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Conditions from './Conditions.svelte'

  const { who, close }: { who: string; close: () => void } = $props()
  const card = $derived(cardOf(who))
</script>

<Dialog title="What {nameOf(who)} has" description="Choose one, to give it your own name and words.">
  {#if card}<Conditions {card} conditions={card.conditions} />{/if}
  {#snippet footer()}<Button variant="primary" onclick={() => close()}>Done</Button>{/snippet}
</Dialog>
