<script lang="ts">
  import { findLosses } from '../../shared/loss'
  import { describeLoss } from '../../shared/threat'
  import Button from '../ui/Button.svelte'

  const { text, onpick }: { text: string; onpick(loss: string): void } = $props()

  const MOST = 12
  const losses = $derived(findLosses(text).slice(0, MOST))
</script>

{#if losses.length > 0}
  <div class="row" role="group" aria-label="Found in the text">
    {#each losses as loss (loss)}
      <Button small onclick={() => onpick(loss)}>{describeLoss(loss)}</Button>
    {/each}
  </div>
{/if}
