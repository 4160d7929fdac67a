<script lang="ts">
  import { cardOf, nameOf } from '../state'
  import Dialog from '../ui/Dialog.svelte'
  import Conditions from './Conditions.svelte'

  const { who }: { who: string } = $props()
  const card = $derived(cardOf(who))
</script>

<Dialog done title="What {nameOf(who)} has" description="Choose one, to give it your own name and words.">
  {#if card}<Conditions {card} conditions={card.conditions} />{/if}
</Dialog>
